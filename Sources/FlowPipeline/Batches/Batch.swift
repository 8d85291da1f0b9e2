import FileAccess
import FlowLayout
import FlowModel
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Draws many files in one process, on all cores.
///
///     let reports = try Batch(inputs: ["graphs"], output: "site/images", formats: [.svg, .png]).run(Pipeline())
///
/// A file whose bytes would not change is left alone, and a bad input does not stop the others.
/// A file that FlowPress did not write is replaced only where `output` names that very file.
public struct Batch: Sendable {
    /// One input, and the files that one layout of it gives.
    package struct Job: Sendable {
        package var input: String
        package var outputs: [(path: String, format: PictureFormat)]
        /// Whether the outputs are DocC's pair for light and dark pages.
        var isDocCPair: Bool = false
        /// The output that the caller named as a file. The others replace only pictures of ours.
        var namedOutput: String?
    }

    package private(set) var jobs: [Job] = []
    /// Says how many files in the folders were not taken for graphs; nil if none.
    package private(set) var passedOverSummary: String?

    /// One for each subfolder that could not be listed.
    private var unlisted: [FileReport] = []

    /// Finds the graphs and names their pictures.
    ///
    /// - Parameters:
    ///   - inputs: Files, and folders to search for graphs by their extensions. `-` is standard input.
    ///   - output: The picture of a single file, or else a folder. Nil puts each picture beside its input.
    ///   - formats: What to write for each input.
    /// - Throws: `FlowError` if a folder cannot be listed, or one file would be written over another.
    public init(inputs: [String], output: String? = nil, formats: [PictureFormat] = [.svg]) throws {
        try self.init(inputs: inputs, extensions: [], output: output, formats: formats)
    }

    /// Plans a batch that also takes the files with some more `extensions` from folders, such as `yml`.
    ///
    /// - Throws: `FlowError` if a folder cannot be read, or two pictures would have one path.
    public init(inputs: [String], extensions: [String], output: String? = nil, formats: [PictureFormat] = [.svg]) throws
    {
        let output = output ?? (inputs == [Files.standardStream] ? Files.standardStream : nil)
        if let output, let input = inputs.first, inputs.count == 1, FileStatus(input)?.isFolder != true,
            !output.hasSuffix("/"), FileStatus(output)?.isFolder != true
        {
            guard formats.count == 1 || output != Files.standardStream else {
                throw FlowError(.usage, "standard output takes only one format; name a file or folder with -o")
            }
            let paths =
                formats.count == 1 ? [output] : formats.map { output.droppingExtension + "." + $0.fileExtension }
            jobs = [Job(input: input, outputs: Array(zip(paths, formats)), namedOutput: output)]
            if formats.count > 1 { try refuseClashes() }
            return
        }
        guard output != Files.standardStream else {
            throw FlowError(.usage, "standard output takes only one picture; name a folder with -o")
        }
        let found = try GraphFiles(in: inputs, extensions: extensions)
        passedOverSummary = found.passedOverSummary
        unlisted = found.unlisted
        jobs = Self.stems(of: found, in: output).map { input, stem in
            Job(input: input, outputs: formats.map { (stem + "." + $0.fileExtension, $0) })
        }
        try refuseClashes()
    }

    /// Finds the graphs in DocC catalogues, to be drawn as `name@2x.png` and `name~dark@2x.png`.
    ///
    /// - Throws: `FlowError` if a folder cannot be listed, or one file would be written over another.
    public init(documentationCatalogs inputs: [String], output: String? = nil) throws {
        try self.init(documentationCatalogs: inputs, extensions: [], output: output)
    }

    package init(documentationCatalogs inputs: [String], extensions: [String], output: String?) throws {
        let found = try GraphFiles(in: inputs, extensions: extensions)
        unlisted = found.unlisted
        jobs = Self.stems(of: found, in: output).map { input, stem in
            Job(input: input, outputs: [(stem + "@2x.png", .png), (stem + "~dark@2x.png", .png)], isDocCPair: true)
        }
        try refuseClashes()
    }

    /// Draws every input, and returns a report for each, in order.
    ///
    /// - Parameters:
    ///   - pipeline: How to read and draw.
    ///   - limit: The most inputs to work on at once, or nil for one on each core.
    ///   - isChecking: Whether to write nothing, and only report which pictures are stale.
    ///   - progress: Gets the share of the work that is done, on any thread.
    public func run(
        _ pipeline: Pipeline, jobs limit: Int? = nil, isChecking: Bool = false,
        progress: (@Sendable (Double) -> Void)? = nil
    ) -> [FileReport] {
        let monitor = jobs.count == 1 ? progress.map { LayoutMonitor(progress: $0) } : nil
        return unlisted
            + parallelMap(count: jobs.count, jobs: limit, progress: progress) { index in
                let job = jobs[index]
                return FileReport(input: job.input) { report in
                    try Files.workingOn(job.input) { source in
                        let pictures = try Self.draw(
                            source, for: job, with: pipeline.forInput(at: job.input), monitor: monitor, into: &report)
                        try pipeline.timer.time("write") { try report.deliver(pictures, isChecking: isChecking) }
                    }
                }
            }
    }

    /// The same batch with only some of its jobs.
    package func filter(_ isIncluded: (Job) -> Bool) -> Batch {
        var batch = self
        batch.jobs = jobs.filter(isIncluded)
        batch.unlisted = []
        return batch
    }

    /// Everything is painted before anything is written, so that a failure leaves no part of the set.
    private static func draw(
        _ source: Data, for job: Job, with pipeline: Pipeline, monitor: LayoutMonitor?, into report: inout FileReport
    ) throws -> [Delivery] {
        let passes = job.isDocCPair ? pipeline.forDocC.map { ($0, [.png]) } : [(pipeline, job.outputs.map(\.format))]
        var images = ShownImages()
        let files = try passes.flatMap { pipeline, formats in
            let scene = try pipeline.scene(of: source, for: formats, monitor: monitor)
            report.warnings = scene.warnings
            images = scene.value.shownImages
            return try formats.map { try pipeline.paint(scene.value, as: $0) }
        }
        if let output = job.outputs.first(where: { Files.areOneFile($0.path, job.input) }) {
            report.warnings.append(try pipeline.warningOfReplacedInput(by: output.format.rawValue))
        }
        return zip(files, job.outputs).map { file, output in
            let claim: Claim =
                output.path == job.namedOutput
                ? .named(output.path, madeOf: job.input, read: source)
                : .ofPicture(showing: images, wayOut: "name the picture's own file with -o")
            return Delivery(data: file, path: output.path, claim: claim)
        }
    }

    /// Each graph, and the path of its pictures without an extension.
    private static func stems(of inputs: GraphFiles, in output: String?) -> [(input: String, stem: String)] {
        var seen: Set<ExactPath> = []
        let found = inputs.files.filter { seen.insert(ExactPath($0.path)).inserted }.map { file in
            let named = file.path == Files.standardStream ? GraphFile(path: "stdin", name: "stdin") : file
            return (input: file.path, path: output?.appendingPath(named.name) ?? named.path)
        }
        // Inputs that differ only in their extensions keep them.
        let counts = Dictionary(found.map { (ExactPath($0.path.droppingExtension), 1) }, uniquingKeysWith: +)
        return found.map {
            ($0.input, counts[ExactPath($0.path.droppingExtension)] == 1 ? $0.path.droppingExtension : $0.path)
        }
    }

    private func refuseClashes() throws {
        try Files.refuseClashes(jobs.flatMap { job in job.outputs.map { (job.input, $0.path) } })
    }
}

extension Pipeline {
    /// The pipelines for DocC's light and dark pages, whose own colour shows through.
    fileprivate var forDocC: [Pipeline] {
        let theme = renderOptions.theme
        let isDarkAlready = theme.colors == .dark
        return [isDarkAlready ? .light : theme.colors, theme.darkColors ?? .dark].map { palette in
            var pipeline = self
            pipeline.renderOptions.theme.colors = palette
            pipeline.renderOptions.scale = 2
            pipeline.renderOptions.background = renderOptions.background ?? .transparent
            return pipeline
        }
    }
}
