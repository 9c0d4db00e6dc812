"""`workbench catalogue`: the fixed words of a language, for an author to change or translate."""

import click

from workbench.catalogue import LANGUAGES, shipped_text


@click.command("catalogue")
@click.argument("language", type=click.Choice(LANGUAGES, case_sensitive=False), default="en")
def command(language: str) -> None:
    """Print the fixed words of sheets, keys and books in a language.

    Change or translate them, and give that file to `book` or `build` with --catalogue.
    """
    click.echo(shipped_text(language), nl=False)
