class Shape:
    """Anything that can be drawn."""


class Circle(Shape):
    """A shape with no corners."""


class Polygon(Shape):
    """A shape with corners."""


class Square(Polygon):
    """A polygon with four equal sides."""
