import FlowModel
import FlowReading

/// Reads rows of delimited text, with the quoting of RFC 4180 and any line end.
struct TableScanner {
    struct Row {
        /// Where in the source it starts.
        let offset: Int
        var cells: [String] = []
    }

    private var scanner: ByteScanner
    private let delimiter: Unicode.Scalar

    init(_ source: SourceText, delimiter: Unicode.Scalar) {
        scanner = ByteScanner(source)
        self.delimiter = delimiter
    }

    var isAtEnd: Bool { scanner.isAtEnd }

    /// The next row that holds anything, or nil at the end.
    mutating func nextRow() throws -> Row? {
        while !scanner.isAtEnd {
            var row = Row(offset: scanner.offset)
            repeat { row.cells.append(try readCell()) } while takeDelimiter()
            scanner.skip { $0 == "\n" || $0 == "\r" }
            if row.cells.contains(where: { !$0.isEmpty }) { return row }
        }
        return nil
    }

    private mutating func takeDelimiter() -> Bool {
        guard scanner.peek() == delimiter else { return false }
        scanner.offset += 1
        return true
    }

    private mutating func readCell() throws -> String {
        skipPadding()
        let start = scanner.offset
        guard scanner.take("\"") else {
            return scanner.read { [delimiter] in $0 != delimiter && $0 != "\n" && $0 != "\r" }.trimmed
        }
        var pieces: [String] = []
        repeat {
            pieces.append(scanner.read { $0 != "\"" })
            guard scanner.take("\"") else { throw scanner.source.error("this quote is never closed", at: start) }
        } while scanner.take("\"")
        skipPadding()
        guard scanner.isAtLineEnd || scanner.peek() == delimiter else {
            throw scanner.unexpected("the end of the cell after its closing quote (a quote inside a cell is doubled)")
        }
        return pieces.joined(separator: "\"").split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
            .joined(separator: "\n").trimmed
    }

    private mutating func skipPadding() { scanner.skip { [delimiter] in $0 != delimiter && ($0 == " " || $0 == "\t") } }
}
