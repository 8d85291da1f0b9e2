import CCairo
import FlowModel

/// A font file opened by FreeType. Only one thread at a time may use it.
final class FreeTypeFace {
    private let library: FT_Library
    let handle: FT_Face

    init?(_ file: FontFile) {
        // A library of its own spares a lock round opening and closing.
        var library: FT_Library?
        guard FT_Init_FreeType(&library) == 0, let library else { return nil }
        var face: FT_Face?
        let status =
            if let bytes = file.embeddedBytes?.assumingMemoryBound(to: FT_Byte.self) {
                FT_New_Memory_Face(library, bytes.baseAddress, bytes.count, file.index, &face)
            } else {
                FT_New_Face(library, file.path, file.index, &face)
            }
        guard status == 0, let face else {
            FT_Done_FreeType(library)
            return nil
        }
        self.library = library
        handle = face
    }

    deinit { FT_Done_FreeType(library) }

    /// The unhinted contours of a glyph in ems, with y growing downwards from the baseline.
    func contours(of glyph: UInt32) -> [FlowPath] {
        guard FT_Load_Glyph(handle, glyph, FT_Int32(FT_LOAD_NO_SCALE)) == 0, handle.pointee.units_per_EM > 0,
            let slot = handle.pointee.glyph
        else { return [] }
        var callbacks = FT_Outline_Funcs(
            move_to: { end, pen in ContourPen.from(pen).move(to: end) },
            line_to: { end, pen in ContourPen.from(pen).add(.line(to: ContourPen.point(end))) },
            conic_to: { control, end, pen in
                ContourPen.from(pen).add(.quadratic(control: ContourPen.point(control), to: ContourPen.point(end)))
            },
            cubic_to: { first, second, end, pen in
                ContourPen.from(pen).add(
                    .cubic(
                        control1: ContourPen.point(first), control2: ContourPen.point(second), to: ContourPen.point(end)
                    ))
            }, shift: 0, delta: 0)
        let pen = ContourPen()
        FT_Outline_Decompose(&slot.pointee.outline, &callbacks, Unmanaged.passUnretained(pen).toOpaque())
        let em = 1 / Double(handle.pointee.units_per_EM)
        return pen.contours.map { $0.mapPoints { $0 * em } }
    }
}

/// Collects what FreeType's callbacks report.
private final class ContourPen {
    var contours: [FlowPath] = []

    static func from(_ pointer: UnsafeMutableRawPointer?) -> ContourPen {
        pointer.map { Unmanaged<ContourPen>.fromOpaque($0).takeUnretainedValue() } ?? ContourPen()
    }

    static func point(_ vector: UnsafePointer<FT_Vector>?) -> XYPosition {
        vector.map { XYPosition(x: Double($0.pointee.x), y: -Double($0.pointee.y)) } ?? .zero
    }

    func move(to end: UnsafePointer<FT_Vector>?) -> Int32 {
        contours.append(FlowPath(start: Self.point(end)))
        return 0
    }

    func add(_ segment: FlowPath.Segment) -> Int32 {
        if !contours.isEmpty { contours[contours.count - 1].segments.append(segment) }
        return 0
    }
}
