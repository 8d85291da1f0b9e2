import FlowModel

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

    private let page: [UInt8]
    private let lines: [MarkdownLine]
    /// MDX has no indented code.
    private let isMDX: Bool
    private var index: Int = 0
    private var containers: Containers = Containers()
    /// The open directives, whose content is Markdown.
    private var directives: [Fence] = []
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
        guard !line.isBlank else { return isInHTML = false }
        if directives.last?.isEnded(by: line.text) == true { return directives.removeLast(1) }
        containers.closeThoseLeft(by: line)
        let margin = isMDX ? line.indent : containers.margin(of: line)
        let isIndented = line.level.start >= margin + 4
        let mayBeCode = index == 0 || lines[index - 1].isBlank || lines[index - 1].indent >= margin + 4
        if isIndented, mayBeCode, !isInHTML { return }
        containers.openThoseStarted(by: line)

        let tag =
            line.text.starts(with: "<")
            ? line.text.dropFirst().prefix { !$0.isSpace && $0 != .quote }.string.lowercased() : ""
        if !isIndented, var fence = Fence(openedBy: line, at: index) {
            guard !fence.holdsMarkdown else { return directives.append(fence) }
            fence.readContent(from: lines, in: page, containerIndent: isMDX ? margin : containers.margin(of: line))
            scan(fence)
        } else if let fence = DiagramTag(atStartOf: line.text)?.fence(at: index, of: lines, in: page) {
            scan(fence)
        } else if tag.hasPrefix("!--") || Self.rawTags.contains(tag) {
            let closer = tag.hasPrefix("!--") ? "-->" : "</\(tag)>"
            index = lines[index...].firstIndex { $0.text.offset(of: closer) != nil } ?? lines.count
        } else if line.text.starts(with: "{{"), let inclusion = Inclusion(ofMdBook: line.text.string.trimmed) {
            blocks.append(DiagramBlock(source: .inclusion(inclusion), lines: index...index))
        } else {
            // MDX reads Markdown inside any tag, and MkDocs inside one that asks for it.
            if Self.blockTags.contains(tag), !isMDX, line.text.offset(of: " markdown") == nil { isInHTML = true }
            scanText(line)
        }
    }

    private mutating func scan(_ fence: Fence) {
        let span = index...fence.lastLine
        let isSkipped = lines[..<index].last { !$0.isBlank }.map { PictureMarker.asksToSkip($0.text) } == true
        blockAwaitingPicture = nil
        index = fence.lastLine
        switch isSkipped ? .code : fence.purpose {
        case .code: break
        case _ where fence.syntax == .tags && !fence.isClosed:
            blocks.append(DiagramBlock(source: .left("this diagram has no closing tag that ends a line"), lines: span))
        case .undrawn(let reason): blocks.append(DiagramBlock(source: .left(reason), lines: span))
        case .diagram:
            let fold = SourceFold.lines(round: span, of: lines)
            blockAwaitingPicture = blocks.count
            blocks.append(
                DiagramBlock(
                    source: .fence(fence), lines: fold ?? span, isFolded: fold != nil,
                    isInHTML: isInHTML && fence.syntax == .tags))
            index = fold?.upperBound ?? index
        }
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
