#pragma once
#include "shape.h"

namespace art {

/// Holds shapes, and one of them is chosen.
class Canvas {
public:
    /// Adds a shape & chooses it.
    void add(Shape *shape);
    /// The room that all shapes cover.
    double coveredArea() const;

private:
    std::vector<Shape *> shapes;
    Shape *chosen;
    Circle cursor;
};

} // namespace art
