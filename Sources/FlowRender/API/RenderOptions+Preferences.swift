import FlowLayout
import FlowModel

extension RenderOptions {
    /// The options with what a file asks for, wherever they themselves only have the default.
    func following(_ preferences: PicturePreferences?) -> RenderOptions {
        guard let preferences else { return self }
        var options = self
        let usual = LayoutOptions()
        if layout.nodeSpacing == usual.nodeSpacing {
            options.layout.nodeSpacing = preferences.nodeSpacing ?? usual.nodeSpacing
        }
        if layout.layerSpacing == usual.layerSpacing {
            options.layout.layerSpacing = preferences.layerSpacing ?? usual.layerSpacing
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
