"""The undo history."""

from collections.abc import Iterator
from contextlib import contextmanager

from . import _api as api


class History(api.HistoryBase, c_name="helve_history"):
    """An undo history for the host's own data: `History(ctx, store=put_back)`."""

    @contextmanager
    def transaction(self, name: str | None = None) -> Iterator[None]:
        """Makes one step of the changes recorded inside it. An exception takes them back."""
        self.begin(name)
        try:
            yield
        except BaseException:
            self.cancel()
            raise
        self.commit()
