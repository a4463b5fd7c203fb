$(NAME)_FLAGS := -DX="(a" \
	-O2
override DEBUG ?= 0
ifeq ($(OS),Windows_NT)
	SHELL = cmd
else ifneq "$(A)" ""
include a.mk
endif

build/%.o build/%.d &: src/%.c | build
	$(CC) ${FLAGS} -c $< -o $@ # $$HOME
ifdef STRIP
	strip $@
endif

debug: FLAGS += -g
$(OBJECTS): %.o: %.c ; $(CC) $<
$(foreach name,$(NAMES),$(eval $(call rules,${name})))

define outer
define inner
endef
endef
a line of no kind
last:
