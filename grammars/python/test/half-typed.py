class Cart:
    def total(self):
        return sum(item.price for item in

    @property
    def size(self

    def label(self):
        if self.items
            return "Cart of
        return self.name +

    def empty(self):
        return True


def after():
    pass
