"""The options of the commands that bring records or hours in."""

import click

license_option = click.option("--license", "--licence", metavar="NAME", help="Such as 'CC BY 4.0'.")
encoding_option = click.option(
    "--encoding", metavar="NAME", help="Such as cp1250, if it is guessed wrongly."
)
dry_run_option = click.option(
    "--dry-run", is_flag=True, help="Say what would happen, and change nothing."
)
