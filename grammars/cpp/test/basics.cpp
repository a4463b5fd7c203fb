#define VERSION 2
#define SQUARE(x) ((x) * (x))

namespace shapes {

constexpr double pi = 3.14159;
using Id = unsigned long;
typedef Id *IdRef;
enum class Kind : int { Round, Square };
union Bits { int i; float f; };

struct Point { int x, y; };

class Circle final : public Shape, private Counted<Circle> {
public:
    static const int sides = 0;
    const int fixed = 1;

    Circle() = default;
    explicit Circle(double radius) : radius_(radius) {}
    Circle(const Circle &other);
    ~Circle() override {}
    virtual void draw() const = 0;
    double area() const;
    const Point &centre() const { return centre_; }
    bool operator==(const Circle &other) const { return radius_ == other.radius_; }
    explicit operator bool() const { return radius_ > 0; }

private:
    void (*on_change_)(int);
    double radius_;
};

Circle::Circle(const Circle &other)
    : radius_(other.radius_) {}

double Circle::area() const {
    return pi * radius_ * radius_;
}

template <typename T>
T **no_table() {
    return nullptr;
}

}  // namespace shapes
