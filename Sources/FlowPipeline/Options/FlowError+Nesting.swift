import FlowModel

extension Diagnostic {
    /// A message about a file that the input only names, with its place there moved into the text.
    func nested(inFile path: String, at outer: TextLocation? = nil) -> Diagnostic {
        let place = location.map { ":\($0.line):\($0.column)" } ?? ""
        return Diagnostic(severity, "\(path)\(place): \(message)", subject: subject, location: outer)
    }
}

extension FlowError {
    func nested(inFile path: String) -> FlowError { mapDiagnostic { $0.nested(inFile: path) } }

    func mapDiagnostic(_ transform: (Diagnostic) -> Diagnostic) -> FlowError {
        var error = self
        error.diagnostic = transform(diagnostic)
        return error
    }
}
