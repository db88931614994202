"""The ways of showing each mood. Every person has one pose for each."""

from dataclasses import dataclass

from tools.art.people import hands
from tools.art.people.expressions import Expression, Eye, Mouth
from tools.art.people.hands import Arm


@dataclass(frozen=True)
class Pose:
    expression: Expression
    tilt: float = 0  # of the head, clockwise
    sink: float = 0  # of the head, between the shoulders
    arm: Arm | None = None
    both_arms: bool = False


def _even(eye: Eye, mouth: Mouth, gaze: tuple[float, float] = (0, 0)) -> Expression:
    return Expression(eye, eye, mouth, gaze)


_LAUGHING = Eye(0, 7, (3, 3, 1))
_LAUGH = Mouth(13, 4, 10.5)
_KNIT, _COCKED = Eye(0.9, 0.6, (-1.5, -2, -0.5)), Eye(1.05, 0, (4, 6, 2))
_FIST = Arm(hands.fist, (66, 46), 8, (58, 120))
_HAND_ON_HEART = Arm(hands.open_hand, (20, 88), -62, (56, 114))

# At ease
CALM = Pose(_even(Eye(1, 0.6), Mouth(11, 3.2)))
SUNNY = Pose(_even(Eye(1, 0.8, (1, 1.5, 0.5)), Mouth(11, 3.2, 3.6)), 3)
KINDLY = Pose(_even(Eye(1, 1, (1.5, 0.5, -1)), Mouth(11.5, 3.6)), -3)
COOL = Pose(Expression(Eye(1, 0, (-1, -0.5, 0.5)), Eye(1, 0, (0, 2.5, 1.5)), Mouth(10.5, 2.8, skew=1.4)), -2)

# Thinking
PONDERING = Pose(
    Expression(_KNIT, _COCKED, Mouth(6.5, -0.6, skew=-2.5), (2.8, -2)),
    -6,
    1,
    Arm(hands.on_chin, (10, 71), -6, (42, 120)),
)
CALCULATING = Pose(
    _even(Eye(0.8, 0, (-2, -2, 0)), Mouth(7.5, 0.2, skew=2.2), (-2.6, 1.6)),
    5,
    2,
    Arm(hands.on_chin, (5, 73), -4, (40, 120)),
)
PUZZLED = Pose(
    Expression(_KNIT, _COCKED, Mouth(6.5, -1, skew=3), (-2.8, -2)),
    8,
    2,
    Arm(hands.fist, (12, 68), -12, (40, 122)),
)

# Pleased
GRATEFUL = Pose(_even(Eye(0, 6.5, (2.5, 2, 0)), Mouth(12.5, 4.2, 4.4)), 7, 0, _HAND_ON_HEART)
APPROVING = Pose(
    _even(Eye(0, 6.5, (2, 3, 1)), Mouth(13, 4.4, 4.6)), -6, 0, Arm(hands.thumb_up, (50, 82), -72, (64, 114))
)
CONTENT = Pose(_even(Eye(0, 5, (2, 3, 1)), Mouth(12, 4.6, skew=1)), 6, 0, _HAND_ON_HEART)

# Stung
GROANING = Pose(
    _even(Eye(0, 0, (4.5, -2, -3)), Mouth(9, -3.6, 4.6)),
    8,
    4,
    Arm(hands.open_hand, (43, -6), -56, (66, 104)),
)
AGHAST = Pose(
    _even(Eye(1.3, -0.8, (7, 2.5, -1)), Mouth(6.5, -3.4, 8)),
    0,
    4,
    Arm(hands.open_hand, (25, 52), 13, (46, 120)),
    both_arms=True,
)
WINCING = Pose(
    Expression(Eye(1.05, 0.5, (6, 0, -2.5)), Eye(0.75, 2, (4, -2, -3)), Mouth(10, -3.6, 3.8, -1), (-1, 0.6)),
    9,
    4,
    Arm(hands.open_hand, (26, 54), 10, (48, 120)),
)
PROTESTING = Pose(
    _even(Eye(1.25, 0, (6.5, 1, -2)), Mouth(9, -4, 6)),
    -5,
    5,
    Arm(hands.open_hand, (52, 76), 32, (48, 120)),
    both_arms=True,
)

# Triumphant
CHEERING = Pose(_even(_LAUGHING, _LAUGH), -5, -2, _FIST, both_arms=True)
EXULTING = Pose(_even(Eye(1, 2.4, (3.5, 4, 1)), _LAUGH), -7, -2, _FIST)
WINKING = Pose(
    Expression(Eye(1.08, 1.2, (4, 6, 3)), Eye(0, 5, (-1, 0, 0)), Mouth(13, 4, 8.5, 1)),
    -8,
    -2,
    Arm(hands.two_fingers, (62, 52), 12, (56, 120)),
)
TOASTING = Pose(
    Expression(Eye(1, 2, (3, 3, 0)), Eye(1.05, 1.8, (4.5, 5, 1)), Mouth(13, 4.4, 7.5, 1)),
    -7,
    -2,
    Arm(hands.raising_coffee, (63, 62), 2, (62, 120)),
)
