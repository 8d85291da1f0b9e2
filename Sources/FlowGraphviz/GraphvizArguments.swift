import FlowDOT
import FlowImport
import FlowModel

/// Graphviz's command line, parsed.
struct GraphvizArguments {
    /// One `-T`, and the `-o` that has the same place among those.
    struct Job {
        let format: GraphvizFormat
        /// What `-O` adds to a file's name: `png`, or `cairo.png` for `png:cairo`.
        let suffix: String
        /// Nil for standard output.
        var path: String?
    }

    enum Request {
        case drawing, version, usage
    }

    private(set) var request: Request = .drawing
    private(set) var inputs: [String] = []
    private(set) var jobs: [Job] = []
    private(set) var settings: DOTSettings = DOTSettings()
    private(set) var namesOutputs: Bool = false
    private(set) var isQuiet: Bool = false
    private(set) var isYDown: Bool = false
    private var paths: [String] = []
    private var keptPositions: DOTEngine?

    init(parsing arguments: [String]) throws {
        settings.tellsOfIgnored = false
        settings.usesUsualWidth = true
        settings.pinsOnlyForForce = true
        settings.positionUnit = GraphvizDrawing.pointsPerInch
        var rest = arguments[...]
        while request == .drawing, let argument = rest.popFirst() {
            guard argument.hasPrefix("-"), let letter = argument.dropFirst().first else {
                inputs.append(argument)
                continue
            }
            var value = String(argument.dropFirst(2))
            if value.isEmpty, "TKoGNEA".contains(letter) {
                guard let next = rest.popFirst() else { throw FlowError(.usage, "\(argument) needs a value") }
                value = next
            }
            try take(letter, value, of: argument)
        }
        settings.engine = keptPositions ?? settings.engine
        let last = jobs.last ?? Job(format: .dot, suffix: "gv")
        jobs += repeatElement(last, count: max(0, max(1, paths.count) - jobs.count))
        for (index, path) in paths.enumerated() { jobs[index].path = path }
        // Only the pictures can do without the attributes as they were written.
        settings.keepsAllAttributes = jobs.contains { !$0.format.isPainted }
    }

    private mutating func take(_ letter: Character, _ value: String, of argument: String) throws {
        switch (letter, value) {
        case ("T", _): jobs.append(try Self.job(value))
        case ("K", _): settings.engine = try Self.engine(value)
        case ("o", _): paths.append(value)
        case ("O", ""): namesOutputs = true
        case ("G", _): Self.set(value, in: &settings.graph)
        case ("N", _): Self.set(value, in: &settings.node)
        case ("E", _): Self.set(value, in: &settings.edge)
        case ("A", _): for kind in "GNE" { try take(kind, value, of: argument) }
        case ("n", ""), ("n", "1"): keptPositions = .nop
        case ("n", "2"): keptPositions = .nop2
        case ("q", _) where value.allSatisfy(\.isNumber): isQuiet = value != "0"
        case ("v", _) where value.allSatisfy(\.isNumber): settings.tellsOfIgnored = true
        case ("s", _):
            guard let scale = value.isEmpty ? GraphvizDrawing.pointsPerInch : Double(value),
                (0.001...1_000_000).contains(scale)
            else {
                throw FlowError(.usage, "-s needs a number above 0, not \(value.quoted)")
            }
            settings.positionUnit = GraphvizDrawing.pointsPerInch / scale
        case ("y", ""): isYDown = true
        case ("V", _), ("-", "version"): request = .version
        case ("?", ""), ("-", "help"): request = .usage
        default: throw FlowError(.usage, "FlowPress has no option \(argument.quoted) of Graphviz's; -? lists its own")
        }
    }

    /// A format may name one of Graphviz's renderers after a colon, which makes no difference here.
    private static func job(_ name: String) throws -> Job {
        let parts = name.split(separator: ":")
        guard let format = GraphvizFormat(rawValue: parts.first?.lowercased() ?? "") else {
            // Clients read the list of formats from this sentence.
            let known = GraphvizFormat.allCases.map(\.rawValue).joined(separator: " ")
            throw FlowError(.usage, "Format: \(name.quoted) not recognized. Use one of: \(known)")
        }
        return Job(format: format, suffix: parts.reversed().joined(separator: "."))
    }

    private static func engine(_ name: String) throws -> DOTEngine {
        guard let engine = DOTEngine(rawValue: name) else {
            let known = DOTEngine.allCases.map(\.rawValue).sorted().joined(separator: " ")
            throw FlowError(.usage, "there is no layout engine \(name.quoted). Use one of: \(known)")
        }
        return engine
    }

    /// Reads `name=value`, or a name alone, which is true.
    private static func set(_ assignment: String, in attributes: inout DOTAttributes) {
        let name = assignment.prefix { $0 != "=" }
        let value = name.endIndex == assignment.endIndex ? "true" : assignment[name.endIndex...].dropFirst()
        attributes.write(DOTAttributes.Value(String(value)), for: String(name))
    }
}
