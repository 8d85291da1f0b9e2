import FlowLayout
import FlowModel

extension RenderOptions {
    /// The room between layers on a page, where an editor needs more for its handles.
    private static let pageLayerSpacing: Double = 36

    /// The options with what a file asks for, wherever they themselves only have the default.
    ///
    /// - Parameter hasOwnColors: Whether the author coloured some nodes, which a look must then not outshine.
    func following(_ preferences: PicturePreferences?, hasOwnColors: Bool) -> RenderOptions {
        guard preferences != nil || look != nil else { return self }
        let preferences = preferences ?? PicturePreferences()
        var options = self
        options.look = look ?? preferences.look
        let usual = LayoutOptions()
        if layout.nodeSpacing == usual.nodeSpacing, !isNodeSpacingStated {
            options.layout.nodeSpacing = preferences.nodeSpacing ?? usual.nodeSpacing
        }
        if layout.layerSpacing == usual.layerSpacing, !isLayerSpacingStated {
            options.layout.layerSpacing =
                preferences.layerSpacing ?? (options.isForPage ? Self.pageLayerSpacing : usual.layerSpacing)
        }
        if padding == RenderOptions().padding, !isPaddingStated {
            options.filePadding = preferences.padding.map {
                FlowSize(width: $0.width.clamped(0, 1_000_000), height: $0.height.clamped(0, 1_000_000))
            }
        }
        let isDark = preferences.isDark == true
        let isThemeOpen = theme == .light && !isThemeStated
        if isThemeOpen, isDark { options.theme.colors = .dark }
        if options.isForPage {
            options.theme = options.theme.forPage(isQuiet: hasOwnColors || preferences.colors?.nodeFill != nil)
        }
        if let size = preferences.fontSize, options.isForPage, theme.fontSize == Theme.light.fontSize {
            options.theme.fontSize = size.clamped(1, 1000)
        }
        // Where the reader chooses the page, the file's colours are for one of the two.
        if theme == .auto, isDark {
            options.theme.darkColors = options.theme.darkColors?.with(preferences.colors)
        } else if theme == .auto || isThemeOpen {
            options.theme.colors = options.theme.colors.with(preferences.colors)
        }
        return options
    }

    /// The device pixels for each pixel of a picture, with the size and the resolution that its file asks for.
    func scale(ofPicture picture: FlowSize, following preferences: PicturePreferences?) -> Double {
        let usual = scale * Self.pixelsPerInch / unitsPerInch
        guard let preferences, size == nil else { return usual }
        var factor = 1.0
        if let room = room(in: preferences), viewport == .fit {
            factor = min(room.width / picture.width, room.height / picture.height)
            if preferences.growsToSize != true { factor = min(factor, 1) }
        }
        return usual
            * (factor * (preferences.resolution ?? Self.pixelsPerInch) / Self.pixelsPerInch).clamped(0.001, 100)
    }

    /// A file's largest size in flow units.
    func room(in preferences: PicturePreferences?) -> FlowSize? {
        preferences?.largestSize.map { FlowSize(width: $0.width * unitsPerInch, height: $0.height * unitsPerInch) }
    }
}

extension Palette {
    fileprivate func with(_ colors: PicturePreferences.Colors?) -> Palette {
        guard let colors else { return self }
        var palette = self
        palette.background = colors.background ?? background
        palette.nodeFill = colors.nodeFill ?? nodeFill
        if colors.nodeFill != nil { palette.tableFill = nil }
        palette.nodeBorder = colors.nodeBorder ?? nodeBorder
        palette.text = colors.text ?? text
        palette.groupFill = colors.groupFill ?? groupFill
        palette.groupBorder = colors.groupBorder ?? groupBorder
        palette.edge = colors.edge ?? edge
        return palette
    }
}
