import FlowModel

/// Tells the fields that must never be drawn. It errs on the side of hiding.
enum Secrets {
    private static let words: Set<String> = [
        "key", "keys", "token", "credential", "credentials", "authorization", "bearer", "cookie", "pwd", "pass", "jwt",
        "dsn", "auth",
    ]
    /// These count inside a longer word too, as in `APIKEY` or `dbpassword`.
    private static let wordEndings: [String] = [
        "password", "passwords", "passwd", "passphrase", "secret", "secrets", "apikey", "accesskey", "privatekey",
        "secretkey", "token",
    ]
    /// How the keys of well-known services, web tokens and private keys start.
    private static let valueStarts: [String] = [
        "sk-", "sk_", "pk_live", "rk_live", "ghp_", "gho_", "ghs_", "github_pat_", "glpat-", "xoxb-", "xoxp-", "hf_",
        "gsk_",
        "AKIA", "AIza", "eyJ", "-----BEGIN",
    ]
    private static let shortestKey: Int = 10

    static func isSecret(name: String) -> Bool {
        name.identifierWords.contains { word in words.contains(word) || wordEndings.contains(where: word.hasSuffix) }
    }

    /// Whether text holds a key, an address with a password, or a setting such as `token=…`.
    static func isSecret(value: String) -> Bool {
        let pieces = value.split { $0.isWhitespace || "\"'`&?;,{}[]()<>*".contains($0) }
        return zip(pieces, pieces.dropFirst()).contains(where: announces)
            || pieces.contains { piece in
                let afterScheme = piece.drop { $0 != "/" }
                let user = afterScheme.dropFirst(2).prefix { $0 != "@" }
                if afterScheme.hasPrefix("//"), user.endIndex < piece.endIndex, user.contains(":") { return true }
                return piece.split { $0 == "=" || $0 == ":" }.contains {
                    $0.count >= shortestKey && valueStarts.contains(where: $0.hasPrefix)
                }
            } || namesSecret(in: value)
    }

    /// Whether a word says that the next one is a secret, as in a header or on a command line.
    private static func announces(_ word: Substring, _ next: Substring) -> Bool {
        switch word.split(separator: ":").last?.lowercased() {
        case "bearer": true
        // Base64 of a name and a password, and not the next word of a sentence.
        case "basic": next.dropFirst().contains { $0.isUppercase || $0.isNumber || $0 == "=" }
        default: word.hasPrefix("--") && isSecret(name: String(word))
        }
    }

    /// Whether a colon or an equals sign follows the name of a secret.
    private static func namesSecret(in text: String) -> Bool {
        text.split(omittingEmptySubsequences: false) { $0 == "=" || $0 == ":" }.dropLast().contains { before in
            before.split { $0.isWhitespace || "\"'&?;,{".contains($0) }.last.map { isSecret(name: String($0)) } ?? false
        }
    }
}
