import FileAccess
import FlowModel
import FlowRender

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Writes pages, their pictures and copies of the other files into an output folder, and keeps the folder's list.
///
/// It replaces and removes only what the list has, as long as nobody has changed it since.
struct FolderWriter {
    typealias File = MarkdownPages.File

    private static let wayOut: String = "name another folder with -o"

    private let folder: String
    private let isChecking: Bool
    private let earlier: OutputManifest
    /// The way from the folder to each operand of this run.
    private let sources: [String: String]
    private let owners: PictureOwners = PictureOwners()
    /// The pages that were written before there was a list, by their paths below the folder.
    private var unlistedPages: Set<ExactPath> = []
    /// Whether the folder is an output's alone and has such pages, so that a file like its original is our copy.
    private var hasUnlistedCopies: Bool = false
    private var delivered: Set<ExactPath> = []
    private var entries: [ExactPath: OutputManifest.Entry] = [:]

    init(folder: String, operands: [String], pages: [(File, PageRewriter)], isChecking: Bool) {
        self.folder = folder
        self.isChecking = isChecking
        earlier = OutputManifest(in: folder)
        let start = Files.resolved(folder)
        sources = Dictionary(operands.map { ($0, $0.relativePath(from: start)) }) { first, _ in first }
        for (page, rewriter) in pages where earlier.entries[ExactPath(page.name)] == nil {
            if rewriter.wroteEarlierVersion(at: folder.appendingPath(page.name)) {
                unlistedPages.insert(ExactPath(page.name))
            }
        }
        hasUnlistedCopies =
            earlier.entries.isEmpty && !unlistedPages.isEmpty && sources.values.allSatisfy { $0.hasPrefix("..") }
    }

    func hasWritten(_ file: File) -> Bool { delivered.contains(ExactPath(file.name)) }

    mutating func write(_ page: File, as rewriter: PageRewriter, into report: inout FileReport) throws {
        report.adopt(rewriter)
        guard report.errors.isEmpty else { return }
        let names = rewriter.pictures.map { page.name.parentPath.appendingPath($0.name) }
        let pictures = try zip(rewriter.pictures, names).map { picture, name in
            if !rewriter.earlierPictures.contains(picture.name) { try refuseHiding(by: picture, of: page) }
            try owners.register(folder.appendingPath(name), for: page.input)
            return delivery(of: picture, named: name, in: page)
        }
        let text = delivery(of: Data(rewriter.text), for: page)
        if !isChecking { try text.verify() }
        try report.deliver(pictures, isChecking: isChecking)
        for (picture, name) in zip(pictures, names) { record(picture.data, as: name, of: page, isOurs: true) }
        try deliver(text, for: page, isDrawn: rewriter.drawnCount > 0, into: &report)
    }

    mutating func copy(_ file: File, into report: inout FileReport) throws {
        try deliver(delivery(of: Files.read(file.input), for: file), for: file, isDrawn: false, into: &report)
    }

    /// Removes what earlier runs on these operands wrote and this one did not. Gives a report if there was any.
    ///
    /// - Parameter isWhole: False if an input could not be listed, since what came of it may well still be wanted.
    func finish(inputs: [File], failed: [File], isWhole: Bool) -> [FileReport] {
        var manifest = earlier
        let kept = Set(failed.map(\.name))
        let stale = ownEntries(among: inputs).filter { isWhole && !delivered.contains($0) && !kept.contains($1.input) }
        let report = FileReport(input: folder) { report in
            manifest.entries.merge(entries) { _, new in new }
            // The list comes first, so that it has the new files even if an old one cannot be removed.
            if !isChecking, !entries.isEmpty { try manifest.write() }
            for (name, entry) in stale.sorted(by: { $0.key < $1.key }) {
                try report.remove(folder.appendingPath(name.text), isChecking: isChecking) {
                    $0.fingerprint == entry.fingerprint
                }
                if !isChecking { Files.removeEmptyFolders(name.text.parentPath, below: folder) }
                manifest.entries[name] = nil
            }
            if !isChecking, !stale.isEmpty { try manifest.write() }
        }
        return report.removed.isEmpty && report.errors.isEmpty ? [] : [report]
    }

    /// The entries of this run's operands. Version 1.0 knew an operand only by its name, so those entries count if
    /// an operand of that name still has one of their pages.
    private func ownEntries(among inputs: [File]) -> [ExactPath: OutputManifest.Entry] {
        let pages = Set(inputs.filter(\.isPage).map { [$0.operand.fileName, $0.name] })
        let named = earlier.entries.values.filter { $0.source == nil && pages.contains([$0.operand, $0.input]) }
        let operands = Set(named.map(\.operand))
        return earlier.entries.filter { isOfThisRun($1) || ($1.source == nil && operands.contains($1.operand)) }
    }

    private func isOfThisRun(_ entry: OutputManifest.Entry) -> Bool { sources.values.contains { $0 == entry.source } }

    /// The input of another run that a listed file was made of.
    private func otherOriginal(of name: String, than file: File) -> String? {
        guard let entry = earlier.entries[ExactPath(name)], !isOfThisRun(entry),
            let original = earlier.original(of: entry), !Files.areOneFile(original, file.input)
        else { return nil }
        return Files.resolved(original)
    }

    /// - Parameter unlisted: The objection to a file that the list lacks.
    private func claim(to name: String, for file: File, unlisted: @escaping (Data) -> String?) -> Claim {
        let entry = earlier.entries[ExactPath(name)]
        let original = otherOriginal(of: name, than: file)
        return .own(wayOut: Self.wayOut) { present in
            guard let entry else { return unlisted(present) }
            guard entry.fingerprint == present.fingerprint else { return "which was changed after FlowPress wrote it" }
            return original.map { "which another run made of \($0.jsonLiteral)" }
        }
    }

    private func delivery(of picture: PageRewriter.Picture, named name: String, in page: File) -> Delivery {
        let path = folder.appendingPath(name)
        let claim = claim(to: name, for: page) { [owners] present in
            Claim.objection(toReplacing: present, withPictureShowing: picture.images)
                ?? owners.objection(toReplacing: path)
        }
        return Delivery(data: picture.data, path: path, claim: claim)
    }

    private func delivery(of data: Data, for file: File) -> Delivery {
        let isOurs = unlistedPages.contains(ExactPath(file.name))
        let claim = claim(to: file.name, for: file) { _ in isOurs ? nil : Claim.foreignFile }
        return Delivery(data: data, path: folder.appendingPath(file.name), claim: claim)
    }

    private mutating func deliver(_ copy: Delivery, for file: File, isDrawn: Bool, into report: inout FileReport) throws
    {
        // A user's file that happens to have these bytes stays the user's.
        let isOurs =
            isDrawn || earlier.entries[ExactPath(file.name)] != nil || !Files.holds(copy.data, at: copy.path)
            || hasUnlistedCopies
        if isChecking || !isOurs {
            try report.deliver([copy], isChecking: isChecking)
        } else {
            try copy.verify()
            try Files.writingCopy(of: file.input, to: copy.path) { try report.deliver([copy], isChecking: false) }
        }
        record(copy.data, as: file.name, of: file, isOurs: isOurs)
    }

    private mutating func record(_ data: Data, as name: String, of file: File, isOurs: Bool) {
        delivered.insert(ExactPath(name))
        // A file that two runs have alike stays the first one's.
        guard isOurs, otherOriginal(of: name, than: file) == nil else { return }
        entries[ExactPath(name)] = OutputManifest.Entry(
            operand: file.operand.fileName, source: sources[file.operand], input: file.name,
            fingerprint: data.fingerprint)
    }

    /// A file beside a page is copied to where the page's picture of that name would go.
    private func refuseHiding(by picture: PageRewriter.Picture, of page: File) throws {
        let path = page.input.parentPath.appendingPath(picture.name)
        guard let present = try Files.contents(ofRegularFile: path), !OwnPicture.matches(present) else { return }
        throw FlowError(
            .usage,
            "the picture \(picture.name.quoted) would hide \(path.jsonLiteral), \(Claim.foreignFile); \(PictureOwners.wayOut)"
        )
    }
}
