/// The fields of a network packet, bit by bit.
package struct Packet: Chart {
    package static let kind: DiagramKind = .packet

    package var basis: ChartBasis = ChartBasis()
    /// In the order of their bits, with no two overlapping.
    package var fields: [(item: ChartItem, bits: ClosedRange<Int>)] = []
    package var bitsPerRow: Int = 32
    package var showsBits: Bool = true

    package init() {}
}
