import sys
from argparse import ArgumentParser

from builder import BuildError
from builder.run import install_packages
from builder.steps import build

parser = ArgumentParser("python -m builder", description="Build the site into the package.")
parser.add_argument(
    "--quick", action="store_true", help="keep the last tables, even if out of date"
)
parser.add_argument("--tools", action="store_true", help="also install tsc, Biome and axe-core")
options = parser.parse_args()
try:
    install_packages(tools=options.tools)
    build(quick=options.quick)
except BuildError as error:
    sys.exit(str(error))
except KeyboardInterrupt:
    sys.exit(130)
