import FileAccess
import FlowImport
import FlowModel
import FlowRender

extension Pipeline {
    /// The pipeline for one input. If it has ``imageFolders``, it reads images from those and from the input's folder.
    package func forInput(at path: String) -> Pipeline {
        var pipeline = self
        pipeline.importOptions.isNamedAsTable = GraphFormat.csv.extensions.contains(path.lowercasedExtension)
        guard let imageFolders else { return pipeline }
        pipeline.renderOptions.imageLoader = .reading(from: [path.parentPath] + imageFolders)
        return pipeline
    }
}

extension ImageLoader {
    /// Looks in each folder in turn, and reads nothing outside them, whether by `..`, a full path or a symbolic link.
    fileprivate static func reading(from folders: [String]) -> ImageLoader {
        ImageLoader { path in
            let roots = folders.map { Files.resolved($0.isEmpty ? "." : $0) }
            let found = roots.map { $0.appendingPath(path) }.filter { FileStatus($0)?.isRegular == true }.map(
                Files.resolved)
            let allowed = found.first { file in roots.contains { file.hasPrefix($0.hasSuffix("/") ? $0 : $0 + "/") } }
            // One message for both cases, so that a document learns nothing about other folders.
            guard let allowed else {
                throw FlowError(.io, "there is no such file in or below the input's folder; --image-path adds another")
            }
            return try Files.read(allowed)
        }
    }
}
