CC ?= cc
export FLAGS := -O2

.PHONY: all clean

all: shop

# Links the program.
shop: main.o cart.o
	$(CC) -o $@ $^

%.o: %.c
	$(CC) -c $<

define announce
	@echo $(1)
endef

clean distclean:
	rm -f shop
