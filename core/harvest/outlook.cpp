// SPDX-License-Identifier: GPL-3.0-or-later
#include "core/harvest/fetching.h"
#include "core/harvest/sampling.h"
#include "core/jobs/failure.h"
#include "core/text/strings.h"

#include <cmath>

namespace tagscope {
namespace {

/// Assumed: how long a service takes to answer, and to send one paper.
constexpr double secondsPerRequest = 0.5;
constexpr double secondsPerPaper = 0.01;

void estimateSample(FetchOutlook& outlook, const FetchRequest& request, const ServiceSettings& settings)
{
    // Assumed too: a usual number of references, and the years over which they spread.
    constexpr double usualReferences = 30;
    const Parameters& parameters = request.parameters;
    const auto seeds = static_cast<double>(std::min<size_t>(parameters.seeds, outlook.found));
    const double positives = seeds * std::min<double>(parameters.positives, usualReferences);
    const double years = std::min(positives, 6 * std::log(1 + positives));
    const double periodsInYear = std::array{1, 4, 12, 365}[static_cast<size_t>(parameters.granularity)];
    const double periods = std::min(positives, 0.8 * years * periodsInYear);
    const double pool =
        2.5 * periods
        * static_cast<double>(poolSizeFor(static_cast<size_t>(fractionOf(positives, periods)), parameters.negatives));
    const double apart = parameters.granularity == Granularity::Day ? periods : 0.2 * periods;
    const bool isPubMed = request.service == Service::PubMed;
    const double batch = settings.number(isPubMed ? "pubmed_batch" : "openalex_batch");
    const double seedRequests = 2 + 1.3 * seeds / batch;
    outlook.papers = static_cast<size_t>(seeds + positives + pool);
    outlook.requests =
        static_cast<size_t>(isPubMed ? 40 + 2 * seedRequests + (positives + 1.5 * pool) / batch + 0.3 * apart
                                     : seedRequests + (positives + pool) / batch + years + apart);
    if (!request.query.words.isEmpty() && !isPubMed)
        outlook.dollars = seedRequests * settings.number("openalex_search_price") / 1000;
}

QString describeCost(const FetchOutlook& outlook, const ServiceSettings& settings)
{
    const bool hasKey = !settings.text("openalex_key").isEmpty();
    const double budget = settings.number(hasKey ? "openalex_budget_with_key" : "openalex_budget");
    return (hasKey ? Text::tr("That uses about $%1 of the $%2 a day that OpenAlex gives your key for free.")
                   : Text::tr("That uses about $%1 of the $%2 a day that OpenAlex gives for free without a key."))
               .arg(formatScore(std::max(outlook.dollars, 0.001), 3), formatScore(budget))
           + (outlook.dollars > budget
                  ? u' ' + Text::tr("If that runs out, the fetch stops, and can go on the next day.")
                  : QString());
}

} // namespace

FetchOutlook fetchOutlook(const QString& corpusPath, const FetchRequest& request, const ServiceSettings& settings,
                          const Job& job)
{
    request.check();
    FetchOutlook outlook;
    QStringList sentences;
    if (request.query.isEmpty()) {
        outlook.found = request.papers.empty() ? ownPapersFor(corpusPath, request, job).size() : request.papers.size();
        sentences << Text::tr("%Ln paper(s) can be looked up.", nullptr, static_cast<int>(outlook.found));
    } else {
        QString remark;
        outlook.found = Literature::count(request.service, settings, request.query, remark, job);
        sentences << Text::tr("%1 finds %Ln paper(s).", nullptr,
                              static_cast<int>(std::min<size_t>(outlook.found, INT_MAX)))
                         .arg(serviceTitle(request.service))
                  << remark;
        if (outlook.found == 0)
            throw Failure(sentences.join(u' ').trimmed());
    }
    const QString service = request.task == FetchRequest::Task::Annotations
                                ? u"pubtator"_s
                                : toQString(serviceNames[static_cast<size_t>(request.service)]);
    if (request.task == FetchRequest::Task::Sample) {
        if (std::min<size_t>(request.parameters.seeds, outlook.found) > FetchRequest::mostSeeds)
            throw Failure(Text::tr("A fetch takes at most %1 seeds, and an m of at most %2.")
                              .arg(formatCount(FetchRequest::mostSeeds), formatCount(FetchRequest::mostNegatives)));
        estimateSample(outlook, request, settings);
        sentences << Text::tr("%Ln of them will be seeds.", nullptr,
                              static_cast<int>(std::min<size_t>(request.parameters.seeds, outlook.found)));
    } else {
        outlook.papers = outlook.found;
        outlook.requests = (outlook.found / settings.count((service.toUtf8() + "_batch").constData()) + 1)
                           * (service == u"pubmed" ? 2 : 1);
    }
    const auto requests = static_cast<double>(outlook.requests);
    outlook.seconds = requests * std::max(secondsPerRequest, 1 / settings.policyOf(service).requestsPerSecond)
                      + secondsPerPaper * static_cast<double>(outlook.papers);
    sentences << Text::tr("Expect roughly %1 papers in %2 requests, and %3.")
                     .arg(formatCount(outlook.papers), formatCount(outlook.requests), formatDuration(outlook.seconds));
    if (service == u"openalex")
        outlook.dollars += requests * settings.number("openalex_list_price") / 1000;
    sentences << (service == u"openalex" ? describeCost(outlook, settings) : Text::tr("It costs nothing."));
    if (service == u"pubmed" && outlook.requests > 500)
        sentences << Text::tr("NCBI asks that large jobs run at weekends, or from 21:00 to 05:00 US Eastern time.");
    sentences.removeAll(QString());
    outlook.text = sentences.join(u' ');
    return outlook;
}

} // namespace tagscope
