import CCairo

extension CairoSurface {
    /// Copies an image's premultiplied pixels into rows of RGB or straight RGBA.
    ///
    /// - Parameters:
    ///   - target: It must have a byte to spare at its end, since each pixel is stored as four bytes.
    ///   - offset: Where the first pixel goes.
    ///   - rowLength: The bytes from one row of the target to the next.
    ///   - channels: 3 or 4.
    func copyPixels(into target: inout [UInt8], offset: Int, rowLength: Int, channels: Int) {
        cairo_surface_flush(handle)
        let width = width
        let height = height
        let stride = Int(cairo_image_surface_get_stride(handle))
        guard let source = UnsafeRawPointer(cairo_image_surface_get_data(handle)), width > 0, height > 0 else { return }
        precondition(offset + (height - 1) * rowLength + (width - 1) * channels + 4 <= target.count)
        target.withUnsafeMutableBytes { bytes in
            guard let base = bytes.baseAddress else { return }
            for row in 0..<height {
                var from = (source + row * stride).assumingMemoryBound(to: UInt32.self)
                var to = base + offset + row * rowLength
                let end = from + width
                // Most pixels equal the one before, which spares their conversion.
                var (previous, converted): (UInt32, UInt32) = (0, 0)
                while from != end {
                    if from.pointee != previous {
                        previous = from.pointee
                        converted = Self.straightBytes(of: previous, channels: channels)
                    }
                    memcpy(to, &converted, 4)
                    from += 1
                    to += channels
                }
            }
        }
    }

    /// The word whose bytes in memory are red, green, blue, and alpha or zero.
    private static func straightBytes(of pixel: UInt32, channels: Int) -> UInt32 {
        let alpha = pixel >> 24
        var red = pixel >> 16 & 255
        var green = pixel >> 8 & 255
        var blue = pixel & 255
        if alpha != 255, alpha != 0 {
            red = (red * 255 + alpha / 2) / alpha
            green = (green * 255 + alpha / 2) / alpha
            blue = (blue * 255 + alpha / 2) / alpha
        }
        return (red | green << 8 | blue << 16 | (channels == 4 ? alpha << 24 : 0)).littleEndian
    }
}
