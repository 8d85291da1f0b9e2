#if canImport(Darwin)
    import Darwin
#elseif canImport(Glibc)
    import Glibc
#elseif canImport(Musl)
    import Musl
#endif

/// The `d` of an SVG path, with all its commands. As in a browser, what follows a fault is left out.
package struct PathData {
    package private(set) var contours: [FlowPath] = []
    private var numbers: NumberList
    private var pen: XYPosition = .zero
    /// The last control point, and whether that was a cubic's.
    private var control: (point: XYPosition, isCubic: Bool)?
    private var isClosed: Bool = false

    package init(_ text: String) {
        numbers = NumberList(text)
        while var command = numbers.takeLetter() {
            repeat {
                guard follow(command) != nil else { return }
                // Further points after a move are lines.
                command = command == "M" ? "L" : command == "m" ? "l" : command
            } while command != "Z" && command != "z" && numbers.seesNumber
        }
    }

    private mutating func follow(_ command: Character) -> Void? {
        let origin = command.isLowercase ? pen : .zero
        func point() -> XYPosition? {
            numbers.take().flatMap { x in numbers.take().map { origin + XYPosition(x: x, y: $0) } }
        }
        func mirrored(isCubic: Bool) -> XYPosition {
            control.flatMap { $0.isCubic == isCubic ? pen * 2 - $0.point : nil } ?? pen
        }
        switch command.uppercased() {
        case "M":
            guard let start = point() else { return nil }
            contours.append(FlowPath(start: start))
            (pen, control, isClosed) = (start, nil, false)
            return ()
        case "L": return point().flatMap { add(.line(to: $0)) }
        case "H": return numbers.take().flatMap { add(.line(to: XYPosition(x: origin.x + $0, y: pen.y))) }
        case "V": return numbers.take().flatMap { add(.line(to: XYPosition(x: pen.x, y: origin.y + $0))) }
        case "C", "S":
            guard let first = command.uppercased() == "C" ? point() : mirrored(isCubic: true), let second = point(),
                let end = point()
            else { return nil }
            return add(.cubic(control1: first, control2: second, to: end))
        case "Q", "T":
            guard let middle = command.uppercased() == "Q" ? point() : mirrored(isCubic: false), let end = point()
            else { return nil }
            return add(.quadratic(control: middle, to: end))
        case "A":
            guard let rx = numbers.take(), let ry = numbers.take(), let degrees = numbers.take(),
                let isLarge = numbers.takeFlag(),
                let isClockwise = numbers.takeFlag(), let end = point()
            else { return nil }
            return addArc(
                radii: XYPosition(x: abs(rx), y: abs(ry)), tilt: degrees * .pi / 180, isLarge: isLarge,
                isClockwise: isClockwise, to: end)
        case "Z":
            defer { isClosed = true }
            return contours.last.flatMap { add(.line(to: $0.start)) }
        default: return nil
        }
    }

    private mutating func add(_ segment: FlowPath.Segment) -> Void? {
        guard !contours.isEmpty else { return nil }
        if isClosed { contours.append(FlowPath(start: pen)) }
        contours[contours.count - 1].segments.append(segment)
        (pen, isClosed) = (segment.end, false)
        switch segment {
        case .line: control = nil
        case .quadratic(let point, _): control = (point, false)
        case .cubic(_, let point, _): control = (point, true)
        }
        return ()
    }

    /// The arc is found on the unit circle that its ellipse is a picture of.
    private mutating func addArc(radii: XYPosition, tilt: Double, isLarge: Bool, isClockwise: Bool, to end: XYPosition)
        -> Void?
    {
        guard radii.x > 0, radii.y > 0, end != pen else { return add(.line(to: end)) }
        let across = XYPosition(x: cos(tilt), y: sin(tilt))
        let chord = (end - pen) * 0.5
        var half = XYPosition(x: chord.dot(across) / radii.x, y: chord.dot(across.perpendicular) / radii.y)
        // Radii that are too small grow until the ends can be reached.
        let growth = max(1, half.length)
        half = half * (1 / growth)
        let center =
            half.unit.perpendicular * (max(0, 1 - half.dot(half)).squareRoot() * (isLarge == isClockwise ? -1 : 1))
        let middle = pen + chord
        func place(_ unit: XYPosition) -> XYPosition {
            middle + (across * ((center.x + unit.x) * radii.x) + across.perpendicular * ((center.y + unit.y) * radii.y))
                * growth
        }
        let minor = 2 * asin(min(1, half.length))
        let sweep = (isLarge ? 2 * .pi - minor : minor) * (isClockwise ? 1 : -1)
        guard sweep.isFinite else { return nil }
        let count = max(1, Int((abs(sweep) / (.pi / 2) - 1e-6).rounded(.up)))
        let step = sweep / Double(count)
        let handle = 4 / 3 * tan(step / 4)
        var from = .zero - half - center
        for index in 1...count {
            let to = from * cos(step) + from.perpendicular * sin(step)
            let curve = FlowPath.Segment.cubic(
                control1: place(from + from.perpendicular * handle), control2: place(to - to.perpendicular * handle),
                to: index == count ? end : place(to))
            guard add(curve) != nil else { return nil }
            from = to
        }
        control = nil
        return ()
    }
}

/// Numbers as SVG writes them, where `1.5.5-2` is three.
package struct NumberList {
    private var rest: Substring.UTF8View

    package init(_ text: String) { rest = text[...].utf8 }

    package static func all(in text: String) -> [Double] {
        var list = NumberList(text)
        var numbers: [Double] = []
        while let number = list.take() { numbers.append(number) }
        return numbers
    }

    var seesNumber: Bool {
        mutating get {
            skipSeparators()
            return rest.first.map { "+-.0123456789".utf8.contains($0) } == true
        }
    }

    mutating func take() -> Double? {
        skipSeparators()
        let start = rest
        skipOne(of: "+-")
        skipDigits()
        if skipOne(of: ".") { skipDigits() }
        // The `e` of a unit such as `em` is no exponent.
        if rest.dropFirst().first != UInt8(ascii: "m"), skipOne(of: "eE") {
            skipOne(of: "+-")
            skipDigits()
        }
        return Double(Substring(start[..<rest.startIndex])).flatMap { Limits.allows($0) ? $0 : nil }
    }

    mutating func takeFlag() -> Bool? {
        skipSeparators()
        return skipOne(of: "1") ? true : skipOne(of: "0") ? false : nil
    }

    mutating func takeLetter() -> Character? {
        skipSeparators()
        return rest.popFirst().map { Character(Unicode.Scalar($0)) }
    }

    private mutating func skipSeparators() { rest = rest.drop { $0 <= UInt8(ascii: " ") || $0 == UInt8(ascii: ",") } }

    private mutating func skipDigits() { rest = rest.drop { (UInt8(ascii: "0")...UInt8(ascii: "9")).contains($0) } }

    @discardableResult
    private mutating func skipOne(of bytes: String) -> Bool {
        guard let first = rest.first, bytes.utf8.contains(first) else { return false }
        rest = rest.dropFirst()
        return true
    }
}
