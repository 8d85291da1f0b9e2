import FlowLayout
import FlowModel

extension RenderOptions {
    /// The options with what a file asks for, wherever they themselves only have the default.
    func following(_ preferences: PicturePreferences?) -> RenderOptions {
        guard let preferences else { return self }
        var options = self
        let usual = LayoutOptions()
        if layout.nodeSpacing == usual.nodeSpacing, !isNodeSpacingStated {
            options.layout.nodeSpacing = preferences.nodeSpacing ?? usual.nodeSpacing
        }
        if layout.layerSpacing == usual.layerSpacing, !isLayerSpacingStated {
            options.layout.layerSpacing = preferences.layerSpacing ?? usual.layerSpacing
        }
        if padding == RenderOptions().padding, !isPaddingStated {
            options.filePadding = preferences.padding.map {
                FlowSize(width: $0.width.clamped(0, 1_000_000), height: $0.height.clamped(0, 1_000_000))
            }
        }
        let isDark = preferences.isDark == true
        if theme == .light, !isThemeStated {
            options.theme.colors = (isDark ? Palette.dark : .light).with(preferences.colors)
        } else if theme == .auto {
            // The reader chooses the page, and the file's colours are for one of the two.
            if isDark {
                options.theme.darkColors = Palette.dark.with(preferences.colors)
            } else {
                options.theme.colors = Palette.light.with(preferences.colors)
            }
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
        palette.nodeBorder = colors.nodeBorder ?? nodeBorder
        palette.text = colors.text ?? text
        palette.groupFill = colors.groupFill ?? groupFill
        palette.groupBorder = colors.groupBorder ?? groupBorder
        palette.edge = colors.edge ?? edge
        return palette
    }
}
