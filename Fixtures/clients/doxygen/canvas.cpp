#include "canvas.h"
#include <cmath>

namespace art {

/// A number times itself.
double squared(double number) { return number * number; }

double Circle::area() const { return M_PI * squared(radius); }

void Canvas::add(Shape *shape) { shapes.push_back(chosen = shape); }

double Canvas::coveredArea() const { return cursor.area() + chosen->area(); }

} // namespace art

/// Draws one circle.
int main() {
    art::Canvas canvas;
    art::Circle circle;
    canvas.add(&circle);
    return canvas.coveredArea() > art::squared(2);
}
