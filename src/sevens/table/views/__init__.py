"""What a screen shows of a table. Every word and judgement is made here; screens only draw."""
