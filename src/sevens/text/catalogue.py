"""One language's translations, as the build compiles them from its gettext catalogue."""

from dataclasses import dataclass

# Past this, every language's plurals repeat by the hundred.
PLURALS_LISTED = 200


@dataclass(frozen=True, eq=False)
class Catalogue:
    """`messages` has the forms of each. `plurals[n]` is the digit of the form that suits n."""

    messages: dict[str, list[str]]
    plurals: str

    def gettext(self, message: str) -> str:
        return self.messages.get(message, [message])[0]

    def ngettext(self, one: str, many: str, number: int) -> str:
        if one not in self.messages:
            return one if number == 1 else many
        listed = abs(number) if abs(number) < PLURALS_LISTED else 100 + abs(number) % 100
        return self.messages[one][int(self.plurals[listed])]
