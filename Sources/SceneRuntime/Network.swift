import FigUI

// A figure uses no network. It shows what a view shows while it waits, so a request is never answered.

/// A request.
public struct URLRequest: Sendable {
    /// Its address.
    public var url: URL?
    /// Its method.
    public var httpMethod: String? = "GET"
    /// Its body.
    public var httpBody: Data?

    /// Creates a request.
    public init(url: URL, timeoutInterval: TimeInterval = 60) { self.url = url }

    /// Sets a header.
    public mutating func setValue(_ value: String?, forHTTPHeaderField field: String) {}
    /// Adds to a header.
    public mutating func addValue(_ value: String, forHTTPHeaderField field: String) {}
}

/// An answer.
public class URLResponse: @unchecked Sendable {}

/// An answer over HTTP.
public final class HTTPURLResponse: URLResponse, @unchecked Sendable {
    /// Its status.
    public let statusCode: Int = 0
}

/// A request that can be started.
public struct URLSessionDataTask: Sendable {
    /// Starts it.
    public func resume() {}
    /// Stops it.
    public func cancel() {}
}

/// What a request can be made from.
public protocol _Requestable: Sendable {}

extension URL: _Requestable {}
extension URLRequest: _Requestable {}

/// Makes requests.
public struct URLSession: Sendable {
    /// The settings of a session.
    public enum Configuration: Sendable {
        case `default`, ephemeral
    }

    /// Creates a session.
    public init(configuration: Configuration) {}
    /// The one session.
    public static let shared: URLSession = URLSession(configuration: .default)

    private func warn(_ file: StaticString, _ line: Int) {
        CurrentFigure.approximate(
            "a URLSession never answers, so the view is drawn as it is while it waits", at: CallSite(file, line))
    }

    /// Waits for an address.
    public func data(from url: URL, file: StaticString = #filePath, line: Int = #line) async throws -> (
        Data, URLResponse
    ) {
        try await data(for: URLRequest(url: url), file: file, line: line)
    }

    /// Waits for a request.
    public func data(for request: URLRequest, file: StaticString = #filePath, line: Int = #line) async throws -> (
        Data, URLResponse
    ) {
        warn(file, line)
        try await Task.sleep(for: .seconds(1))
        throw CancellationError()
    }

    /// Sends data, and waits.
    public func upload(for request: URLRequest, from body: Data, file: StaticString = #filePath, line: Int = #line)
        async throws -> (Data, URLResponse)
    {
        try await data(for: request, file: file, line: line)
    }

    /// Makes a request whose handler is never called.
    public func dataTask(
        with request: some _Requestable, file: StaticString = #filePath, line: Int = #line,
        completionHandler: @escaping (Data?, URLResponse?, (any Error)?) -> Void
    ) -> URLSessionDataTask {
        warn(file, line)
        return URLSessionDataTask()
    }

    /// Makes a publisher that sends nothing.
    public func dataTaskPublisher(for request: some _Requestable, file: StaticString = #filePath, line: Int = #line)
        -> AnyPublisher<(data: Data, response: URLResponse), any Error>
    {
        warn(file, line)
        return Empty(completeImmediately: false).eraseToAnyPublisher()
    }
}
