import FlowModel

/// A diagram in a page.
struct DiagramBlock {
    enum Source {
        case fence(Fence)
        case link(ImageLink)
        /// Something that is meant as a diagram and stays as it is, and why.
        case left(String)
    }

    var source: Source
    /// The indices of the lines that it takes.
    var lines: ClosedRange<Int>
    var fencePicture: FencePicture?

    /// The file of the picture that an earlier run made of it in place.
    var earlierPicture: String? {
        if case .link(let link) = source { link.earlierPicture } else { fencePicture?.image.path }
    }
}

/// Finds the diagrams of a page, passing over code, comments and front matter.
///
/// It knows as much of CommonMark's block structure as that takes, with the containers of MkDocs, MyST and MDX.
struct MarkdownScanner {
    /// HTML whose content is not Markdown, and what ends it.
    private static let rawTags: [String] = ["pre", "script", "style", "textarea"]
    /// Tags that start a block of HTML, in which a processor draws no image up to the next blank line.
    private static let blockTags: Set<String> = [
        "div", "p", "table", "tr", "td", "center", "details", "figure", "section", "ul", "ol",
    ]
    /// What holds its content four columns in: admonitions, tabs and definitions.
    private static let indentingMarks: [String] = [
        "!!! ", "??? ", "???+ ", "=== \"", "===+ \"", "===! \"", "===!+ \"", ":   ", ": ",
    ]

    private let page: [UInt8]
    private let lines: [MarkdownLine]
    /// MDX has no indented code.
    private let isMDX: Bool
    private var index: Int = 0
    /// The columns at which the open list items and admonitions hold their content.
    private var containers: [Int] = []
    /// The last lines of the open directives, whose content is Markdown.
    private var directiveEnds: Set<Int> = []
    private var blocks: [DiagramBlock] = []
    /// The runs of lines in which images are looked for, once all definitions of links are known.
    private var paragraphs: [ClosedRange<Int>] = []
    private var definitions: [String: String] = [:]
    private var isInHTML: Bool = false
    /// The block of the last fence, until its earlier picture is found or another fence or a heading comes.
    private var blockAwaitingPicture: Int?

    /// The files of the pictures that a page has in place.
    static func picturesInPlace(in page: [UInt8], isMDX: Bool) -> [String] {
        diagrams(in: page, lines: MarkdownLine.lines(of: page), isMDX: isMDX).compactMap(\.earlierPicture)
    }

    static func diagrams(in page: [UInt8], lines: [MarkdownLine], isMDX: Bool) -> [DiagramBlock] {
        var scanner = MarkdownScanner(page: page, lines: lines, isMDX: isMDX)
        scanner.skipFrontMatter()
        while scanner.index < lines.count {
            scanner.scanLine()
            scanner.index += 1
        }
        return (scanner.blocks + scanner.paragraphs.flatMap(scanner.images)).sorted {
            $0.lines.lowerBound < $1.lines.lowerBound
        }
    }

    private mutating func skipFrontMatter() {
        func isRule(_ line: MarkdownLine) -> Bool { page[line.range].elementsEqual("---".utf8) }
        guard lines.count > 1, isRule(lines[0]), !lines[1].isBlank,
            let last = lines.dropFirst().firstIndex(where: isRule)
        else { return }
        index = last + 1
    }

    private mutating func scanLine() {
        let line = lines[index]
        if line.isBlank { isInHTML = false }
        guard !line.isBlank, !directiveEnds.contains(index) else { return }
        let column = line.markerIndent ?? line.indent
        while let content = containers.last, column < content { containers.removeLast() }
        let margin = isMDX ? line.indent : containers.last ?? 0
        let isIndented = column >= margin + 4
        if isIndented, index == 0 || lines[index - 1].isBlank || lines[index - 1].indent >= margin + 4 { return }
        if line.markerIndent != nil { containers.append(line.indent) }
        let isFootnote = line.text.starts(with: "[^") && line.text.offset(of: "]:") != nil
        if isFootnote || Self.indentingMarks.contains(where: line.text.starts(with:)) {
            containers.append(line.indent + 4)
        }

        let tag =
            line.text.starts(with: "<")
            ? line.text.dropFirst().prefix { !$0.isSpace && $0 != .quote }.string.lowercased() : ""
        if !isIndented,
            let fence = Fence(
                openingAt: index, of: lines, in: page, containerIndent: isMDX ? margin : containers.last ?? 0)
        {
            scan(fence)
        } else if tag.hasPrefix("!--") || Self.rawTags.contains(tag) {
            let closer = tag.hasPrefix("!--") ? "-->" : "</\(tag)>"
            index = lines[index...].firstIndex { $0.text.offset(of: closer) != nil } ?? lines.count
        } else {
            // MDX reads Markdown inside any tag, and MkDocs inside one that asks for it.
            if Self.blockTags.contains(tag), !isMDX, line.text.offset(of: " markdown") == nil { isInHTML = true }
            scanText(line)
        }
    }

    private mutating func scan(_ fence: Fence) {
        guard !fence.holdsMarkdown else {
            if fence.isClosed { directiveEnds.insert(fence.lastLine) }
            return
        }
        let span = index...fence.lastLine
        let isSkipped = lines[..<index].last { !$0.isBlank }.map { PictureMarker.asksToSkip($0.text) } == true
        blockAwaitingPicture = nil
        switch isSkipped ? .code : fence.purpose {
        case .diagram:
            blockAwaitingPicture = blocks.count
            blocks.append(DiagramBlock(source: .fence(fence), lines: span))
        case .undrawn(let reason): blocks.append(DiagramBlock(source: .left(reason), lines: span))
        case .code: break
        }
        index = fence.lastLine
    }

    private mutating func lookForPicture(on line: MarkdownLine) {
        guard let block = blockAwaitingPicture else { return }
        let isNext = lines[(blocks[block].lines.upperBound + 1)..<index].allSatisfy(\.isBlank)
        blocks[block].fencePicture = FencePicture(on: line, isNextAfterFence: isNext)
        if blocks[block].fencePicture != nil || line.text.starts(with: "#") { blockAwaitingPicture = nil }
    }

    private mutating func scanText(_ line: MarkdownLine) {
        lookForPicture(on: line)
        guard !isInHTML else {
            for case .left(let reason) in ImageLink.graphs(in: line.text, definitions: [:]) {
                blocks.append(DiagramBlock(source: .left(reason), lines: index...index))
            }
            return
        }
        if let (name, destination) = ImageLink.definition(on: line.text) {
            definitions[name] = definitions[name] ?? destination
        }
        if let last = paragraphs.last, last.upperBound == index - 1, line.markerIndent == nil {
            paragraphs[paragraphs.count - 1] = last.lowerBound...index
        } else {
            paragraphs.append(index...index)
        }
    }

    /// A code span may run over several lines, so a paragraph is searched as one.
    private func images(in paragraph: ClosedRange<Int>) -> [DiagramBlock] {
        let text = page[lines[paragraph.lowerBound].text.startIndex..<lines[paragraph.upperBound].range.upperBound]
        return ImageLink.graphs(in: text, definitions: definitions).map { source in
            guard case .link(let link) = source else { return DiagramBlock(source: source, lines: paragraph) }
            let line = lines[paragraph].partitionPoint { $0.end > link.range.lowerBound }
            return DiagramBlock(source: source, lines: line...line)
        }
    }
}
