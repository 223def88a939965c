"""What a class is asked: the slides' questions, the worksheets and the pupils' guesses."""
