"""The names of the tour's houses and cities."""

from ui.language.i18n import tr


def city_name(key: str) -> str:
    return {
        "irbid": tr("Irbid"),
        "amman": tr("Amman"),
        "beirut": tr("Beirut"),
        "hama": tr("Hama"),
        "nablus": tr("Nablus"),
        "aleppo": tr("Aleppo"),
    }[key]


def house_name(key: str) -> str:
    return {
        "irbid": tr("The Neighbour's Kitchen"),
        "amman": tr("The Rooftop"),
        "beirut": tr("The Sea Café"),
        "hama": tr("The Waterwheel Café"),
        "nablus": tr("The Old Soap Works"),
        "aleppo": tr("The Champions' Hall"),
    }[key]


def stars_text(won: int, of: int) -> str:
    return tr("Stars: {won} of {count}", won=won, count=of)
