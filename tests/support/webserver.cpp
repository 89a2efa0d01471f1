// SPDX-License-Identifier: GPL-3.0-or-later
#include "tests/support/webserver.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <optional>

namespace tagscope::test {
namespace {

/// Nothing until it has come whole.
std::optional<HttpRequest> takeRequest(QTcpSocket& socket)
{
    const QByteArray bytes = socket.peek(socket.bytesAvailable());
    const qsizetype headEnd = bytes.indexOf("\r\n\r\n");
    if (headEnd < 0)
        return std::nullopt;
    const QByteArrayList lines = bytes.left(headEnd).split('\n');
    HttpRequest request;
    for (const QByteArray& line : lines.mid(1))
        request.headers[line.left(line.indexOf(':')).toLower()] = line.mid(line.indexOf(':') + 1).trimmed();
    const qsizetype size = headEnd + 4 + request.headers["content-length"].toInt();
    if (bytes.size() < size)
        return std::nullopt;
    request.body = socket.read(size).mid(headEnd + 4);
    request.method = lines[0].split(' ').value(0);
    const QByteArrayList target = lines[0].split(' ').value(1).split('?');
    request.targetLength = target.join('?').size();
    request.path = QUrl::fromPercentEncoding(target[0]);
    const bool isForm = request.headers["content-type"].contains("urlencoded");
    for (QByteArray pair : (target.value(1) + '&' + (isForm ? request.body : "")).split('&')) {
        const QByteArrayList parts = pair.replace('+', ' ').split('=');
        request.fields[QUrl::fromPercentEncoding(parts[0])] = QUrl::fromPercentEncoding(parts.value(1));
    }
    return request;
}

} // namespace

QString HttpRequest::field(const char* name) const
{
    const auto found = fields.find(QString::fromLatin1(name));
    return found == fields.end() ? QString() : found->second;
}

WebServer::WebServer(std::function<HttpReply(const HttpRequest&)> handle)
{
    auto* server = new QTcpServer;
    server->listen(QHostAddress::LocalHost);
    m_port = server->serverPort();
    QObject::connect(server, &QTcpServer::newConnection, server, [server, answer = std::move(handle)] {
        QTcpSocket* socket = server->nextPendingConnection();
        QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        QObject::connect(socket, &QTcpSocket::readyRead, socket, [socket, answer] {
            const std::optional<HttpRequest> request = takeRequest(*socket);
            const HttpReply reply = request ? answer(*request) : HttpReply{0, {}, {}, 0, true};
            if (reply.isSilent)
                return;
            socket->write("HTTP/1.1 " + QByteArray::number(reply.status)
                          + " -\r\nContent-Length: " + QByteArray::number(reply.body.size()) + "\r\n" + reply.headers
                          + "\r\n" + reply.body.chopped(reply.withheld));
            if (reply.withheld > 0)
                socket->disconnectFromHost();
        });
    });
    server->moveToThread(&m_thread);
    QObject::connect(&m_thread, &QThread::finished, server, &QObject::deleteLater);
    m_thread.start();
}

WebServer::~WebServer()
{
    m_thread.quit();
    m_thread.wait();
}

QString WebServer::address() const
{
    return QStringLiteral("http://127.0.0.1:%1").arg(m_port);
}

} // namespace tagscope::test
