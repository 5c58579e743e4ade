"""Single objects that dress the scenes."""

from dicegames.art.props.emblems import logo, pointer
from dicegames.art.props.festival import firecrackers, lantern, rays
from dicegames.art.props.honours import crown, hat

__all__ = ["crown", "firecrackers", "hat", "lantern", "logo", "pointer", "rays"]
