"""The studio's page: one file, in the look of the play page."""

from functools import cache
from pathlib import Path

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined

from workbench.publish.bundling import WEB, bundle

_OWN = Path(__file__).with_name("web")


@cache
def page() -> str:
    loaders = [PackageLoader("workbench.studio", "web"), PackageLoader("workbench.publish")]
    jinja = Environment(loader=ChoiceLoader(loaders), autoescape=True, undefined=StrictUndefined)
    shared = (WEB / f"{sheet}.css" for sheet in ("paper", "play", "dialogs"))
    own = (_OWN / f"{sheet}.css" for sheet in ("studio", "home", "manuscript", "proof"))
    inside = bundle(_OWN / "studio.js", [*shared, *own], ("Regular", "Italic", "SemiBold"))
    return jinja.get_template("studio.html.j2").render(inside)
