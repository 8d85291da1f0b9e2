import FileAccess
import FlowDOT
import FlowImport
import FlowModel
import FlowPipeline
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Does what Graphviz's `dot` does with some arguments, on files and on the process's standard streams.
///
///     let status = GraphvizCommand.run(["-Tsvg", "graph.dot", "-o", "graph.svg"])
public struct GraphvizCommand {
    /// Graphviz's exit codes.
    private enum Status: Int32 {
        case success, failure, unreadableInput
    }

    /// The names under which a program stands in for Graphviz. Each is also the engine that it uses.
    public static let programNames: [String] = ["dot", "neato", "fdp", "sfdp", "twopi", "circo"]

    /// The Graphviz whose arguments and formats these are. Clients look for it in the line of `-V`.
    private static let matchedVersion: String = "14.0.0"
    private static let usage: String = """
        Usage: dot [OPTIONS] [FILE...]

        FlowPress, standing in for Graphviz. Without a file it reads standard input.

          -TFORMAT       \(GraphvizFormat.allCases.map(\.rawValue).joined(separator: ", ")); by default dot
          -oFILE         Where the format with the same place goes; by default standard output
          -O             Name each output after its input and its format
          -KENGINE       dot; neato, fdp or sfdp for a force layout; twopi for rings; circo for circles
          -GNAME=VALUE   Set an attribute of the graph; -N of nodes, -E of edges, -A of all
          -n, -n2        Keep the nodes' positions; and also the edges' lines
          -s[SCALE]      Positions are in points, or in inches times SCALE
          -y             Let y point down in coordinates that are written
          -q             Print no warnings
          -v             Warn of attributes that are ignored, too
          -V             Print the version

        """

    private let arguments: GraphvizArguments
    private var status: Status = .success
    /// What each job has drawn for its file, which may be several graphs, by the job's place.
    private var outputs: [Int: Data] = [:]

    /// Runs the command, and returns its exit code.
    ///
    /// - Parameter arguments: Those after the program's name.
    public static func run(_ arguments: [String]) -> Int32 {
        do {
            var command = GraphvizCommand(arguments: try GraphvizArguments(parsing: arguments))
            try command.run()
            return command.status.rawValue
        } catch {
            report(error, in: nil)
            return Status.failure.rawValue
        }
    }

    private init(arguments: GraphvizArguments) { self.arguments = arguments }

    private mutating func run() throws {
        switch arguments.request {
        case .usage: try Files.writeToStandardOutput(Data(Self.usage.utf8))
        case .version:
            Files.writeToStandardError("dot - graphviz version \(Self.matchedVersion) (FlowPress \(Product.version))\n")
        case .drawing:
            // An input that is also an output must not lose a save that is made meanwhile.
            guard let rewritten = arguments.inputs.first(where: isOutput) else { return try drawAll() }
            try Files.workingOn(rewritten) { source in
                try drawAll { .named($0, madeOf: rewritten, read: source) }
            }
        }
    }

    private func isOutput(_ path: String) -> Bool {
        arguments.jobs.compactMap(\.path).contains { Files.areOneFile($0, path) }
    }

    private mutating func drawAll(claiming claim: (_ path: String) -> Claim = { _ in .named }) throws {
        outputs = [:]
        for input in arguments.inputs.isEmpty ? [Files.standardStream] : arguments.inputs { draw(input) }
        for (place, job) in arguments.jobs.enumerated() {
            if let path = job.path, let data = outputs[place] {
                try Files.overwrite(path, with: data, claim: claim(path))
            }
        }
    }

    private mutating func draw(_ input: String) {
        let name = input == Files.standardStream ? "<stdin>" : input
        var failure = Status.unreadableInput
        do {
            let data = try Files.read(input)
            failure = .failure
            var file = try DOTFile(data, settings: arguments.settings)
            var count = 0
            while let entry = try file.next() {
                count += 1
                let drawing = try GraphvizDrawing(
                    entry, images: .readingAnyFile(near: input), isYDown: arguments.isYDown)
                for warning in drawing.warnings(for: arguments.jobs.map(\.format)) { warn(warning, in: name) }
                let stem = (input == Files.standardStream ? "noname.gv" : input) + (count > 1 ? ".\(count)" : "")
                for place in arguments.jobs.indices { try write(drawing, forJobAt: place, stem: stem, from: name) }
            }
        } catch {
            Self.report(error, in: name)
            if failure.rawValue > status.rawValue { status = failure }
        }
    }

    private mutating func write(_ drawing: GraphvizDrawing, forJobAt place: Int, stem: String, from input: String)
        throws
    {
        let job = arguments.jobs[place]
        if arguments.namesOutputs {
            // Clients count on -O to replace what Graphviz wrote earlier, so it names its files as -o does.
            let path = "\(stem).\(job.suffix)"
            let isShown = drawing.imagePaths.contains { image in
                [image, input.parentPath.appendingPath(image)].contains { Files.areOneFile($0, path) }
            }
            let claim = Claim.own(wayOut: "name the output with -o") { _ in isShown ? Claim.shownImage : nil }
            return try Files.overwrite(path, with: drawing.data(as: job.format), claim: claim)
        }
        if job.format.isPainted, outputs[place] != nil {
            let output = job.path?.quoted ?? "standard output"
            return warn(
                Diagnostic(.warning, "\(output) holds only the first graph; -O writes a file for each"), in: input)
        }
        let data = try drawing.data(as: job.format)
        if job.path == nil { try Files.writeToStandardOutput(data) }
        outputs[place, default: Data()] += job.path == nil ? Data() : data
    }

    private func warn(_ warning: Diagnostic, in file: String) {
        if !arguments.isQuiet { Files.writeToStandardError(warning.formatted(file: file) + "\n") }
    }

    private static func report(_ error: any Error, in file: String?) {
        let error = FlowError(wrapping: error)
        Files.writeToStandardError(error.diagnostic.formatted(file: error.kind == .badInput ? file : "dot") + "\n")
    }
}

extension ImageLoader {
    /// As Graphviz, it reads whatever path a graph names.
    fileprivate static func readingAnyFile(near input: String) -> ImageLoader {
        ImageLoader { path in
            guard
                let file = [path, input.parentPath.appendingPath(path)].first(where: {
                    FileStatus($0)?.isRegular == true
                })
            else { throw FlowError(.io, "there is no such file") }
            return try Files.read(file == Files.standardStream ? "./-" : file)
        }
    }
}
