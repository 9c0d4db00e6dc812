"""The proof for an adventure's author: can it always be finished, how, and how often?"""

from workbench.ironquill.audit.mermaid import scene_map
from workbench.ironquill.audit.report import Audit, PregenAudit, Snag, audit

__all__ = ["Audit", "PregenAudit", "Snag", "audit", "scene_map"]
