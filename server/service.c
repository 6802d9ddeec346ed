#include "server/service.h"

#include "server/routes.h"

bool service_init(struct service *service, const struct config *config)
{
    uint64_t max_memory = (uint64_t)config->max_memory_mib * 1024 * 1024;
    *service = (struct service){
        .config = config,
        .budget.limit = max_memory < SIZE_MAX / 2 ? (size_t)max_memory : SIZE_MAX / 2,
    };
    connections_init(&service->connections);
    service->router =
        router_create(&(struct settings){.max_steps = config->max_steps}, service_routes, service);
    if (!service->router)
        return false;
    service->traffic = traffic_create(service->router, (size_t)config->threads);
    service->workers = workers_create((size_t)config->workers);
    service->access_log = config->access_log ? access_log_create() : NULL;
    return service->traffic && service->workers && (service->access_log || !config->access_log);
}

void service_finish(struct service *service)
{
    access_log_destroy(service->access_log);
    workers_destroy(service->workers);
    traffic_destroy(service->traffic);
    router_destroy(service->router);
}
