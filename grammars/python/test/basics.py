LIMIT = 10
cache = {}


@register
class Cart(Base, Mixin):
    size = 0

    def total(
        self,  # the cart
        tax,
    ):
        def rounded(x):
            return x

        return rounded(tax)
        # Not part of it.


async def fetch(url: str) -> bytes:
    double = lambda x: x * 2
    return b""
