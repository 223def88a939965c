"""Both games for other frameworks, in `gymnasium`, `pettingzoo` and `openspiel`.

The functions here turn an agent that was trained in any of them into a bot.
"""

from sevens.adapters.encoding import action_mask, decode, encode

__all__ = ["action_mask", "decode", "encode"]
