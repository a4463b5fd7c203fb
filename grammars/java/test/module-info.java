module shop.core {
    requires java.base;
}
