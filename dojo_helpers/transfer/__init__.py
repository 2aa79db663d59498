"""Moving a person's work to another computer, as one zip file."""

from dojo_helpers.transfer.exporting import export_work
from dojo_helpers.transfer.importing import import_work

__all__ = ["export_work", "import_work"]
