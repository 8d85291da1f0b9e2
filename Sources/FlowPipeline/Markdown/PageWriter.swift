import FileAccess
import FlowModel

#if canImport(FoundationEssentials)
    import FoundationEssentials
#else
    import Foundation
#endif

/// Puts the pages of one run, their pictures and the other files in their places. It replaces and removes no picture
/// that FlowPress did not write.
struct PageWriter {
    /// Nil in place.
    private let folder: String?
    private let isChecking: Bool
    private let earlier: OutputManifest?
    private var written: [ExactPath: OutputManifest.Entry] = [:]
    /// The page that each picture belongs to, by its path.
    private var owners: [ExactPath: String] = [:]

    init(folder: String?, isChecking: Bool) {
        (self.folder, self.isChecking) = (folder, isChecking)
        earlier = folder.map(OutputManifest.init(in:))
    }

    func hasWritten(_ file: MarkdownPages.File) -> Bool { written[ExactPath(file.name)] != nil }

    mutating func write(_ page: MarkdownPages.File, as rewriter: PageRewriter, into report: inout FileReport) throws {
        report.adopt(rewriter)
        guard report.errors.isEmpty else { return }
        for picture in rewriter.pictures {
            let path = output(of: page).parentPath.appendingPath(picture.name)
            if !rewriter.earlierPictures.contains(picture.name) {
                try Self.refuseReplacing(page.input.parentPath.appendingPath(picture.name), with: picture)
                // In a folder that has no list yet, only an SVG shows who wrote it.
                if let earlier, !earlier.entries.isEmpty || picture.name.lowercasedExtension == "svg",
                    earlier.entries[ExactPath(page.name.parentPath.appendingPath(picture.name))] == nil
                {
                    try Self.refuseReplacing(path, with: picture)
                }
            }
            if let other = owners.updateValue(page.input, forKey: ExactPath(path)),
                ExactPath(other) != ExactPath(page.input)
            {
                throw FlowError(
                    .usage,
                    "\(other.jsonLiteral) and \(page.input.jsonLiteral) both name a picture \(picture.name.quoted)")
            }
        }
        for picture in rewriter.pictures {
            try report.deliver(
                picture.data, to: output(of: page).parentPath.appendingPath(picture.name), isChecking: isChecking)
            record(picture.data, as: page.name.parentPath.appendingPath(picture.name), of: page)
        }
        try deliver(Data(rewriter.text), for: page, into: &report)
        // A diagram that got another name or format leaves its picture behind.
        for name in rewriter.earlierPictures.subtracting(rewriter.pictures.map(\.name)).sorted() where folder == nil {
            let path = page.input.parentPath.appendingPath(name)
            if owners[ExactPath(path)] == nil, Self.isOurSVG(at: path), !Self.anotherPage(beside: page, shows: name) {
                try report.remove(path, isChecking: isChecking)
            }
        }
    }

    mutating func copy(_ file: MarkdownPages.File, into report: inout FileReport) throws {
        try deliver(Files.read(file.input), for: file, into: &report)
    }

    /// Removes what earlier runs on these operands wrote and this one did not. Gives a report if there was any.
    func finish(operands: Set<String>, keepingOutputsOf failed: [MarkdownPages.File]) -> [FileReport] {
        guard let folder, var manifest = earlier else { return [] }
        let kept = Set(failed.map(\.name))
        let stale = manifest.entries.filter {
            operands.contains($1.operand) && written[$0] == nil && !kept.contains($1.input)
        }.keys.sorted()
        let report = FileReport(input: folder) { report in
            for name in stale {
                if manifest.isOurs(name) { try report.remove(folder.appendingPath(name.text), isChecking: isChecking) }
                if !isChecking { Files.removeEmptyFolders(name.text.parentPath, below: folder) }
                manifest.entries[name] = nil
            }
            manifest.entries.merge(written) { _, new in new }
            if !isChecking, !written.isEmpty || !stale.isEmpty { try manifest.write() }
        }
        return report.removed.isEmpty && report.errors.isEmpty ? [] : [report]
    }

    private func output(of file: MarkdownPages.File) -> String { folder?.appendingPath(file.name) ?? file.input }

    private mutating func deliver(_ data: Data, for file: MarkdownPages.File, into report: inout FileReport) throws {
        let (path, isChecking) = (output(of: file), isChecking)
        if folder == nil || isChecking {
            try report.deliver(data, to: path, isChecking: isChecking)
        } else {
            try Files.writingCopy(of: file.input, to: path) { try report.deliver(data, to: path, isChecking: false) }
        }
        record(data, as: file.name, of: file)
    }

    private mutating func record(_ data: Data, as name: String, of file: MarkdownPages.File) {
        if folder != nil {
            written[ExactPath(name)] = OutputManifest.Entry(
                operand: file.operand, input: file.name, fingerprint: data.fingerprint)
        }
    }

    private static func refuseReplacing(_ path: String, with picture: (name: String, data: Data)) throws {
        guard FileStatus(path) != nil, !Files.holds(picture.data, at: path), !isOurSVG(at: path) else { return }
        throw FlowError(
            .usage,
            "the picture \(picture.name.quoted) would replace \(path.jsonLiteral), which FlowPress did not write; give the diagram another name"
        )
    }

    /// A page that was copied starts with its original's pictures.
    private static func anotherPage(beside page: MarkdownPages.File, shows picture: String) -> Bool {
        let folder = page.input.parentPath.nilIfEmpty ?? "."
        let address = Data(picture.asAddress.utf8)
        return ((try? FolderListing(of: folder).files) ?? []).contains { name in
            name.isPagePath && ExactPath(name) != ExactPath(page.input.fileName)
                && (try? Files.read(folder.appendingPath(name)))?.firstRange(of: address) != nil
        }
    }

    private static func isOurSVG(at path: String) -> Bool {
        (try? Files.read(path))?.starts(with: #"<svg xmlns="http://www.w3.org/2000/svg" class="flowpress"#.utf8)
            == true
    }
}
