#pragma once
#include <string>
#include <vector>

namespace art {

/// A place on the page.
struct Point {
    double x, y;
};

/// Anything that can be drawn.
class Shape {
public:
    virtual ~Shape() = default;
    /// The room that it covers.
    virtual double area() const = 0;
    bool operator<(const Shape &other) const { return area() < other.area(); }

protected:
    Point middle;
    std::string name;
};

/// A shape with no corners.
class Circle : public Shape {
public:
    double area() const override;

private:
    double radius;
};

/// A shape with corners of any kind.
template <typename Corner> class Polygon : public Shape {
public:
    double area() const override { return corners.size(); }

protected:
    std::vector<Corner> corners;
};

/// A polygon with four equal sides.
class Square : public Polygon<Point> {};

} // namespace art
