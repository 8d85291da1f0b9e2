import FlowModel

#if canImport(Darwin)
    import Darwin
#elseif canImport(Glibc)
    import Glibc
#elseif canImport(Musl)
    import Musl
#endif

/// The `transform` of an SVG element: where it takes the two axes and the origin.
struct Transform {
    private var x: XYPosition = XYPosition(x: 1, y: 0)
    private var y: XYPosition = XYPosition(x: 0, y: 1)
    private var origin: XYPosition = .zero

    /// How much longer it makes a length, on average.
    var scale: Double { abs(x.cross(y)).squareRoot() }

    func callAsFunction(_ point: XYPosition) -> XYPosition { origin + x * point.x + y * point.y }

    /// Goes on into an element with a list such as `translate(2 3) rotate(45)`. Returns false if that cannot be read.
    mutating func enter(_ list: String) -> Bool {
        for call in list.split(separator: ")") where call.contains("(") {
            let numbers = NumberList.all(in: String(call.drop { $0 != "(" }.dropFirst()))
            guard let first = numbers.first else { return false }
            let angle = first * .pi / 180
            switch (String(call.prefix { $0 != "(" }.filter(\.isLetter)), numbers.count) {
            case ("matrix", 6): enter(numbers)
            case ("translate", _): enter([1, 0, 0, 1, first, numbers.dropFirst().first ?? 0])
            case ("scale", _): enter([first, 0, 0, numbers[numbers.count - 1], 0, 0])
            case ("skewX", 1): enter([1, 0, tan(angle), 1, 0, 0])
            case ("skewY", 1): enter([1, tan(angle), 0, 1, 0, 0])
            case ("rotate", let count):
                let pivot = count == 3 ? XYPosition(x: numbers[1], y: numbers[2]) : .zero
                enter([cos(angle), sin(angle), -sin(angle), cos(angle), pivot.x, pivot.y])
                enter([1, 0, 0, 1, -pivot.x, -pivot.y])
            default: return false
            }
        }
        return true
    }

    private mutating func enter(_ matrix: [Double]) {
        (x, y, origin) = (
            x * matrix[0] + y * matrix[1], x * matrix[2] + y * matrix[3], self(XYPosition(x: matrix[4], y: matrix[5]))
        )
    }
}
