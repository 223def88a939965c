"""`starter`, for both games: a first bot for a pupil to change."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from typer import Argument

from sevens.game import SevensError

File = Annotated[Path, Argument(metavar="FILE", help="Where to write it.")]


def starter(game: str) -> Callable[..., None]:
    def command(file: File = Path("my_bot.py")) -> None:
        """Write a commented bot to start from. It never overwrites a file."""
        from importlib.resources import files

        if file.is_dir() or file.suffix not in ("", ".py"):
            raise SevensError(f"Name a new Python file, such as ada.py, not {file}.")
        file = file.with_suffix(".py")
        source = files("sevens.lab").joinpath(f"starters/{game}.txt").read_text(encoding="utf-8")
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            with file.open("x", encoding="utf-8") as stream:
                stream.write(source)
        except OSError as error:
            if isinstance(error, FileExistsError) and file.parent.is_dir():
                raise SevensError(f"{file} already exists. Choose another name.") from None
            raise SevensError(f"Cannot write {file}: {error.strerror}.") from None
        entry = f'"{file}:bot"' if " " in str(file) else f"{file}:bot"
        print(f"Wrote {file}. Try it with: sevens {game} match {entry} house")

    return command
