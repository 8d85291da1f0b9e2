import FlowModel

/// An axis of numbers: its range, and round numbers along it.
struct NumberScale {
    private static let mostTicks: Double = 13
    /// The last tick gives way to the axis's own end if it is nearer than this share of a step.
    private static let leastLastStep: Double = 0.45
    /// Ticks cannot part a span that is less than this share of its ends, or less than the smallest.
    private static let smallestShare: Double = 1e-13
    private static let smallestSpan: Double = 1e-20

    let first: Double
    let last: Double
    private(set) var ticks: [Double] = []

    /// A scale that holds some values, and starts and ends on a round number.
    init(holding low: Double, _ high: Double, ticks count: Double) {
        let high = Self.apart(high, from: low)
        let step = Self.steps(atLeast: (high - low) / count)[0]
        self.init(from: (low / step).rounded(.down) * step, to: (high / step).rounded(.up) * step, step: step)
    }

    /// A scale with just these ends, which it also names. It may run backwards.
    init(from first: Double, to last: Double, ticks count: Double) {
        let last = Self.apart(last, from: first)
        let span = abs(last - first)
        let steps = Self.steps(atLeast: span / min(Self.mostTicks, 1.5 * count))
        let usual = Self.steps(atLeast: span / count)[0]
        let even = ([usual] + steps).first { Self.isWhole(first / $0) && Self.isWhole(last / $0) && span / $0 >= 3 }
        self.init(from: first, to: last, step: even ?? usual)
    }

    private init(from first: Double, to last: Double, step: Double) {
        self.first = first
        self.last = last
        let (low, high) = (min(first, last), max(first, last))
        let inner = (0...Int(2 * Self.mostTicks)).map { ((low / step).rounded(.down) + Double($0)) * step }
        ticks = [low] + inner.filter { min($0 - low, high - $0) >= Self.leastLastStep * step } + [high]
    }

    /// From 0 at the first end to 1 at the last.
    func share(of value: Double) -> Double { (value - first) / (last - first) }

    /// A number without the noise that sums of tenths leave.
    static func text(of value: Double) -> String {
        guard abs(value) < 1e15 else { return value.shortText }
        var factor = 1.0
        while !isWhole(value * factor) || (abs(value * factor) < 0.5 && value != 0), abs(value * factor) < 1e13,
            factor < 1e22
        { factor *= 10 }
        let rounded = (value * factor).rounded() / factor + 0
        return factor == 1 ? String(Int(rounded)) : rounded.shortText
    }

    private static func isWhole(_ value: Double) -> Bool { abs(value - value.rounded()) < 1e-6 }

    private static func apart(_ value: Double, from other: Double) -> Double {
        abs(value - other) > max(smallestSpan, smallestShare * abs(other)) ? value : other + max(1, abs(other))
    }

    /// The next four of 1, 2, 5, 10, 20 and so on.
    private static func steps(atLeast least: Double) -> [Double] {
        var power = 1.0
        while power > least { power /= 10 }
        while power * 10 <= least { power *= 10 }
        return Array([1, 2, 5, 10, 20, 50, 100].map { $0 * power }.filter { $0 >= least * (1 - 1e-9) }.prefix(4))
    }
}
