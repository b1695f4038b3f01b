"""Arguments and options that several commands take."""

from pathlib import Path
from typing import get_args

import click

from deskhand.shop.importing.cell_values import DecimalMark

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

files_argument = click.argument("files", nargs=-1, required=True, type=FILE)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
decimals_option = click.option(
    "--decimals", type=click.Choice(get_args(DecimalMark)), help="Where the file leaves 1,234 open."
)
