"""Everything that makes one person."""

from dataclasses import dataclass, field

from tools.art.people.clothes import Outfit
from tools.art.people.hair import Style
from tools.art.people.heads import Head
from tools.art.people.poses import Pose
from tools.art.svg import Art


@dataclass(frozen=True)
class Person:
    ground: str  # of the round portrait
    head: Head
    style: Style
    outfit: Outfit
    build: float  # width of the body
    poses: tuple[Pose, Pose, Pose, Pose, Pose]  # in the order of Mood
    on_skin: Art = field(default_factory=list)  # under the eyes and the mouth
    on_face: Art = field(default_factory=list)  # over them and the hair
    left_handed: bool = False
