import CCairo
import FlowModel

/// Owns a Cairo surface.
final class CairoSurface {
    /// Bytes on their way to or from Cairo.
    private final class Stream {
        var bytes: [UInt8] = []
        var readCount: Int = 0

        var pointer: UnsafeMutableRawPointer { Unmanaged.passUnretained(self).toOpaque() }

        static func from(_ pointer: UnsafeMutableRawPointer?) -> Stream {
            pointer.map { Unmanaged<Stream>.fromOpaque($0).takeUnretainedValue() } ?? Stream()
        }
    }

    let handle: OpaquePointer?
    private let stream: Stream = Stream()

    /// A transparent image.
    init(width: Int, height: Int) {
        handle = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, Int32(width), Int32(height))
    }

    /// A copy of an image, in the format that ``copyPixels(into:offset:rowLength:channels:)`` reads.
    convenience init(copying image: CairoSurface) {
        self.init(width: image.width, height: image.height)
        let context = cairo_create(handle)
        defer { cairo_destroy(context) }
        cairo_set_source_surface(context, image.handle, 0, 0)
        cairo_paint(context)
    }

    /// The pixels of an image that was made by ``init(copying:)``, which must outlive this one.
    init(sharing image: CairoSurface) {
        handle = cairo_image_surface_create_for_data(
            cairo_image_surface_get_data(image.handle), CAIRO_FORMAT_ARGB32, Int32(image.width), Int32(image.height),
            cairo_image_surface_get_stride(image.handle))
    }

    /// A decoded image, or a surface in error.
    init(png: [UInt8]) {
        stream.bytes = png
        handle = cairo_image_surface_create_from_png_stream(
            { pointer, target, count in
                let stream = Stream.from(pointer)
                let wanted = stream.readCount..<stream.readCount + Int(count)
                guard wanted.upperBound <= stream.bytes.count else { return CAIRO_STATUS_READ_ERROR }
                _ = UnsafeMutableBufferPointer(start: target, count: Int(count)).update(
                    fromContentsOf: stream.bytes[wanted])
                stream.readCount = wanted.upperBound
                return CAIRO_STATUS_SUCCESS
            }, stream.pointer)
    }

    /// An SVG document, sized in pixels.
    init(svg size: FlowSize) {
        handle = cairo_svg_surface_create_for_stream(Self.append, stream.pointer, size.width, size.height)
        cairo_svg_surface_set_document_unit(handle, CAIRO_SVG_UNIT_PX)
    }

    /// A PDF page, sized in points.
    init(pdf size: FlowSize) {
        handle = cairo_pdf_surface_create_for_stream(Self.append, stream.pointer, size.width, size.height)
        // An empty date is left out, and the file is then the same on every run.
        cairo_pdf_surface_set_metadata(handle, CAIRO_PDF_METADATA_CREATE_DATE, "")
        cairo_pdf_surface_set_metadata(handle, CAIRO_PDF_METADATA_CREATOR, OwnPicture.pdfCreator)
        // In later versions of PDF, a later Cairo may compress the creator's name, by which we know our files.
        let firstCompressingCairo: Int32 = 11706
        if cairo_version() >= firstCompressingCairo {
            cairo_pdf_surface_restrict_to_version(handle, CAIRO_PDF_VERSION_1_4)
        }
    }

    /// A PostScript page, sized in points.
    init(postScript size: FlowSize, isEncapsulated: Bool) {
        handle = cairo_ps_surface_create_for_stream(Self.append, stream.pointer, size.width, size.height)
        cairo_ps_surface_set_eps(handle, isEncapsulated ? 1 : 0)
    }

    deinit { withExtendedLifetime(stream) { cairo_surface_destroy(handle) } }

    var width: Int { Int(cairo_image_surface_get_width(handle)) }
    var height: Int { Int(cairo_image_surface_get_height(handle)) }
    var isValid: Bool { cairo_surface_status(handle) == CAIRO_STATUS_SUCCESS }

    /// Ends a document and returns its bytes.
    func finish() throws -> [UInt8] {
        cairo_surface_finish(handle)
        try Self.check(cairo_surface_status(handle))
        return stream.bytes
    }

    static func check(_ status: cairo_status_t) throws {
        guard status != CAIRO_STATUS_SUCCESS else { return }
        throw FlowError(.io, "Cairo could not paint the picture: \(String(cString: cairo_status_to_string(status)))")
    }

    private static let append: cairo_write_func_t = { pointer, bytes, count in
        Stream.from(pointer).bytes.append(contentsOf: UnsafeBufferPointer(start: bytes, count: Int(count)))
        return CAIRO_STATUS_SUCCESS
    }
}
