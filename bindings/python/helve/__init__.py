"""Gizmos, handles and visualizers for 3D tools."""

from ._api import *  # noqa: F403
from ._library import DESCRIPTION as _DESCRIPTION
from ._library import Error as Error
from ._objects import Block as Block
from ._values import Ref as Ref
from ._values import Struct as Struct
from ._values import ref as ref
from .components import Component as Component
from .context import Context as Context
from .context import Handle as Handle
from .context import mat4_column as mat4_column
from .history import History as History
from .visualizers import ProxyType as ProxyType
from .visualizers import StockVisualizer as StockVisualizer
from .visualizers import Visit as Visit
from .visualizers import Visualizers as Visualizers
from .visualizers import proxy_cast as proxy_cast

__version__: str = _DESCRIPTION["version"]
