import FlowModel

/// A diagram in a page.
struct DiagramBlock {
    enum Source {
        case fence(Fence)
        case link(ImageLink)
        /// Something that may be meant as a diagram and stays as it is, and why.
        case doubtful(String)
    }

    var source: Source
    /// The indices of the lines that it takes, with the picture that an earlier run put after a fence.
    var lines: ClosedRange<Int>
}

/// Finds the diagrams of a page, passing over code, comments and front matter.
///
/// It knows as much of CommonMark's block structure as that takes, and MkDocs' admonitions and tabs.
struct MarkdownScanner {
    private let page: [UInt8]
    private let lines: [MarkdownLine]
    private var index: Int = 0
    /// The columns at which the open list items and admonitions hold their content.
    private var containers: [Int] = []
    private var blocks: [DiagramBlock] = []
    private let definitions: [String: String]

    static func diagrams(in page: [UInt8], lines: [MarkdownLine]) -> [DiagramBlock] {
        var scanner = MarkdownScanner(page: page, lines: lines)
        scanner.skipFrontMatter()
        while scanner.index < lines.count {
            scanner.scanLine()
            scanner.index += 1
        }
        return scanner.blocks
    }

    private init(page: [UInt8], lines: [MarkdownLine]) {
        self.page = page
        self.lines = lines
        definitions = Dictionary(lines.compactMap { ImageLink.definition(on: $0.text) }) { first, _ in first }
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
        guard !line.isBlank else { return }
        let column = line.markerIndent ?? line.indent
        while let content = containers.last, column < content { containers.removeLast() }
        let isIndented = column >= (containers.last ?? 0) + 4
        if isIndented, index == 0 || lines[index - 1].isBlank || lines[index - 1].indent >= (containers.last ?? 0) + 4 {
            return
        }
        if line.markerIndent != nil { containers.append(line.indent) }
        if ["!!! ", "??? ", "???+ ", "=== \""].contains(where: line.text.starts(with:)) {
            containers.append(line.indent + 4)
        }

        if !isIndented, let fence = Fence(openingAt: index, of: lines, in: page, containerIndent: containers.last ?? 0)
        {
            var last = fence.lastLine
            if fence.isDiagram {
                let next = lines[(last + 1)...].firstIndex { !$0.isBlank }
                if let next, PictureMarker.endsPictureOfFence(lines[next].text) { last = next }
                blocks.append(DiagramBlock(source: .fence(fence), lines: index...last))
            } else if let doubt = fence.doubt {
                blocks.append(DiagramBlock(source: .doubtful(doubt), lines: index...last))
            }
            index = last
        } else if let closer = Self.rawBlocks.first(where: { line.text.starts(with: $0.key) })?.value {
            index = lines[index...].firstIndex { $0.text.offset(of: closer) != nil } ?? lines.count
        } else {
            blocks += ImageLink.graphs(in: line.text, definitions: definitions).map {
                DiagramBlock(source: $0, lines: index...index)
            }
        }
    }

    /// HTML whose content is not Markdown, and what ends it.
    private static let rawBlocks: KeyValuePairs<String, String> = [
        "<!--": "-->", "<pre": "</pre>", "<script": "</script>", "<style": "</style>", "<textarea": "</textarea>",
    ]
}
